// Runs in the browser of someone who was refused, and offers to save again once they have the role.
import { gql } from "@apollo/client";
import { concatMap } from "rxjs";
import { live } from "./connect.js";
import { groupId, writers } from "./seatwarden.js";

const Changes = gql`
  subscription Changes($groupId: ID!) { revisionChanged(groupId: $groupId) }
`;

/** @type {import("@apollo/client").TypedDocumentNode<{ group: { viewerRole: string | null } | null }>} */
const Role = gql`
  query Role($groupId: ID!) { group(id: $groupId) { viewerRole } }
`;

// The subscription sends at once, and then after each change that concerns this user.
live(async (client) =>
  client.subscribe({ query: Changes, variables: { groupId } }).pipe(
    concatMap(({ error }) => {
      if (error) throw error;
      return client.query({ query: Role, variables: { groupId }, fetchPolicy: "no-cache" });
    }),
  ),
).subscribe(({ data }) => {
  const mayEdit = writers.includes(data?.group?.viewerRole ?? "");
  document.getElementById("refused")?.toggleAttribute("hidden", mayEdit);
  document.getElementById("granted")?.toggleAttribute("hidden", !mayEdit);
});
