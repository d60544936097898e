// The banners element uses this too, so it does without React.
import { IntlMessageFormat } from "intl-messageformat";
import type { ReactNode } from "react";
import type english from "../../../internal/messages/pages/en.json";
import type { Catalog } from "../api/product";
import type { Role } from "../api/role";
import { formatsOf } from "./formats";

export type MessageId = keyof typeof english;

/** A message's arguments. They are put in as they are, so a user's text stays text. */
export type Values = Record<string, string | number | null | undefined>;

/** Arguments that may be elements too, and a function for each of the message's tags. */
export type RichValues = Record<string, ReactNode | ((text: ReactNode) => ReactNode)>;

/** Where the server stops counting a list. */
const mostCounted = 1000;
const mostNames = 10;

/** Makes `t`, which words a message, and has all else that depends on the language. */
export function wordsOf({ locale, messages, words, roleNames }: Catalog) {
  const parsed = new Map<MessageId, IntlMessageFormat>();
  function format(id: MessageId, values?: object): unknown {
    const message = parsed.get(id) ?? new IntlMessageFormat(messages[id] ?? id, locale);
    parsed.set(id, message);
    return message.format({ ...words, ...values });
  }
  const t = (id: MessageId, values?: Values) => format(id, values) as string;
  const formats = formatsOf(locale);
  const roleName = (role: Role) => roleNames[role] ?? role;
  return Object.assign(t, formats, {
    locale,
    /** The pieces of a message that has tags, or elements among its arguments. */
    parts: (id: MessageId, values: object) => [format(id, values)].flat() as ReactNode[],
    /** A day at whose start something ends, which in much of the world is the evening before. */
    utcDay: (date: string) => t("date.utc", { date: formats.day(date) }),
    /** A list's `cappedCount`, as "1,000+" where the server has stopped counting. */
    capped: (n: number) => (n > mostCounted ? t("list.capped", { count: mostCounted }) : formats.number(n)),
    /** "Ana, Bo, and Cy", with a long list's end as a number. */
    nameList: (all: { name: string }[]) => {
      const names = all.slice(0, mostNames).map(({ name }) => name);
      if (all.length > mostNames) names.push(t("list.others", { count: all.length - mostNames }));
      return formats.list(names);
    },
    roleName,
    /** Roles as a field's choices. */
    roleChoices: (roles: Role[]) => Object.fromEntries(roles.map((role) => [role, roleName(role)])),
  });
}

export type PlainWords = ReturnType<typeof wordsOf>;

/** What components have. */
export type Words = PlainWords & { rich: (id: MessageId, values: RichValues) => ReactNode };
