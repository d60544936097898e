import { now } from "../api/clock";
import { product, say } from "../api/product";
import type { GroupKind, Role } from "../gql/graphql";

/** The product's roles from least to most, as a field's choices. */
export const roleNames = Object.fromEntries(product.roles.map(({ key, name }) => [key, name]));

export const roleName = (role: Role) => roleNames[role] ?? role;

/** Some of the roles, as a field's choices. */
export const roleChoices = (keys: Role[]) => Object.fromEntries(keys.map((key) => [key, roleName(key)]));

/** The role that a form starts with: the product's default, if that is among those offered. */
export const firstRole = (offered: Role[]) =>
  offered.includes(product.defaultRole) ? product.defaultRole : (offered[0] ?? product.defaultRole);

const roles = product.roles.map(({ key }) => key);

export const ownerRole = roles.at(-1);

/** The roles from the least up to `highest`; none when it is null. */
export const rolesUpTo = (highest?: Role | null) =>
  highest ? roles.slice(0, roles.indexOf(highest) + 1) : [];

/** What the product calls a group of this kind, in this place. */
export function kindName({ kind, parent }: { kind: GroupKind; parent?: object | null }) {
  if (kind === "PROJECT") return say`project`;
  return parent ? say`subgroup` : say`group`;
}

/** Whether a group of this kind can have anything in it. */
export const hasChildren = (kind: GroupKind) =>
  kind === "GROUP" && (product.hasSubgroups || product.hasProjects);

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const number = (n: number) => n.toLocaleString("en");

export const count = (n: number, one: string, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

const mostCounted = 1000;

/** Shows a list's `cappedCount`, as "1,000+" where the server has stopped counting. */
export const capped = (n: number) => (n > mostCounted ? `${number(mostCounted)}+` : number(n));

// Stripe counts in hundredths, except in these currencies.
const wholeCurrencies = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf".split(" ");
const thousandthCurrencies = "bhd jod kwd omr tnd".split(" ");

/** An amount of Stripe's, which is in the currency's smallest unit. */
export function money(amount: number, currency: string) {
  const digits = wholeCurrencies.includes(currency) ? 0 : thousandthCurrencies.includes(currency) ? 3 : 2;
  return (amount / 10 ** digits).toLocaleString("en", {
    style: "currency",
    currency,
    maximumFractionDigits: digits,
  });
}

export const people = (n: number) => count(n, "person", "people");

/** One user by name, or several by number. */
export const who = (users: { name: string }[]) =>
  users.length === 1 && users[0] ? users[0].name : people(users.length);

const mostNames = 10;

/** "Ana, Bo, and Cy", with a long list's end as a number. */
export function nameList(all: { name: string }[]) {
  const names = all.slice(0, mostNames).map(({ name }) => name);
  if (all.length > mostNames) names.push(count(all.length - mostNames, "other"));
  return new Intl.ListFormat("en").format(names);
}

const dayFormat = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
const timeFormat = new Intl.DateTimeFormat("en", {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

/** Days are UTC throughout, as in the API. */
export const day = (date: string) => dayFormat.format(new Date(date));

/** A day at whose start something ends, which in much of the world is the evening before. */
export const utcDay = (date: string) => `${day(date)} (UTC)`;

/** An instant in the reader's time zone, which it names. */
export const moment = (time: string) => timeFormat.format(new Date(time));

export const dayLength = 86_400_000;

/** The day that many days from today, as the API and date fields write it. */
export const daysFromNow = (days: number) => new Date(now() + days * dayLength).toISOString().slice(0, 10);
