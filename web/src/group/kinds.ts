import { product } from "../api/product";
import type { GroupKind } from "../gql/graphql";
import type { Words } from "../language/words";

/** Which of the host's words names a group of this kind, in this place. Messages select on it. */
export function kindOf({ kind, parent }: { kind: GroupKind; parent?: object | null }) {
  if (kind === "PROJECT") return "project";
  return parent ? "subgroup" : "group";
}

/** Whether a group of this kind can have anything in it. */
export const hasChildren = (kind: GroupKind) =>
  kind === "GROUP" && (product.hasSubgroups || product.hasProjects);

/** Names a group to an outsider, with the top-level group that it is in, if it is in one. */
export const placeName = (t: Words, place: string, parent?: string | null) =>
  parent ? t("group.within", { place, parent }) : place;
