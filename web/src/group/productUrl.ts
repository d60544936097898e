import type { Api } from "../api/client";
import { graphql } from "../gql";

export const ProductUrl = graphql(`
  query ProductUrl($id: ID, $fullPath: String) {
    group(id: $id, fullPath: $fullPath) {
      productUrl
    }
  }
`);

/** Takes a new member to their group in the host's product, if the host has said where that is. */
export async function enterProduct({ ask }: Api, id: string) {
  const { group } = await ask(ProductUrl, { id });
  if (group?.productUrl) location.assign(group.productUrl);
}
