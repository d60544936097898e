import { product } from "./product";
import type { Role } from "./role";

/** The role that a form starts with: the product's default, if that is among those offered. */
export const firstRole = (offered: Role[]) =>
  offered.includes(product.defaultRole) ? product.defaultRole : (offered[0] ?? product.defaultRole);

/** From least to most. */
export const allRoles = product.roles.map(({ key }) => key);

export const ownerRole = allRoles.at(-1);

/** The roles from the least up to `highest`; none when it is null. */
export const rolesUpTo = (highest?: Role | null) =>
  highest ? allRoles.slice(0, allRoles.indexOf(highest) + 1) : [];
