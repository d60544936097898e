const inGroup = (page: string) => (group: { fullPath: string }) =>
  `/groups/${encodeURI(group.fullPath)}/-/${page}`;

export const membersPath = inGroup("group_members");
export const usagePath = inGroup("usage_quotas");
export const mySeatsPath = inGroup("my_seats");
export const settingsPath = inGroup("settings");
export const membersCsv = inGroup("members.csv");
export const seatsCsv = inGroup("seats.csv");
export const timelineCsv = inGroup("timeline.csv");

// No part of a group's path starts with "-". Without a page, the address leads to the members.
export const groupPage =
  /^\/groups(?<fullPath>(?:\/[^-/][^/]*)+)(?:\/-\/(?<page>group_members|usage_quotas|my_seats|settings))?\/?$/;

/** Prefixed, so that no add-on's key can be mistaken for another tab of Usage quotas. */
export const addOnTab = (addOn: string) => `add-on.${addOn}`;

/** Latin letters that Unicode doesn't split into a plain letter and an accent. */
const spellings: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ħ: "h",
  ı: "i",
  ł: "l",
};

export const suggestPath = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/\p{L}/gu, (letter) => spellings[letter] ?? letter)
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "";
