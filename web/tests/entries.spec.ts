import { expect, test } from "@playwright/test";
import { needsReading, splitEntries, takeEnded } from "../src/pages/members/invite/entries";

const samples = [
  "ana",
  "@bo",
  "kim@example.org",
  "Kim Lee <kim@example.org>",
  '"Lee, Kim" <k@example.org>',
  "Tanaka, Jun <jun@example.org>",
  "山田",
];
const separators = [",", ", ", ";", "\n", "\r\n", "\t", " ,, ", "、", "，", "；"];

test("a list gives the same entries whether it is split whole or key by key", () => {
  let seed = 1;
  const pick = (choices: string[]) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length] ?? "";
  };
  for (let round = 0; round < 200; round++) {
    const entries = Array.from({ length: round % 7 }, () => pick(samples));
    const text = entries.map((entry) => pick(separators) + entry).join("");
    expect(splitEntries(text), text).toEqual(entries);

    const typed: string[] = [];
    let field = "";
    for (const key of text) {
      const { ended, typing } = takeEnded(field + key);
      typed.push(...ended);
      field = typing;
    }
    expect([...typed, ...splitEntries(field)], text).toEqual(entries);
  }
});

test("a table or a list of addresses is for the server to read, and usernames never are", () => {
  for (const text of [
    "kim@example.org\n",
    "ana, @bo\ncy",
    "bo, cy, new@example.org",
    "bo,\r\ncy,\r\nnew@example.org",
    "ismail\nKim Lee <kim@example.org>",
  ]) {
    expect(needsReading(text), text).toBe(false);
  }
  for (const text of [
    "Kit\tHarrington",
    "kit,kit@example.org\nlou,lou@example.org",
    "E-mail address\nkit@example.org",
    "| kit | kit@example.org |\n| lou | lou@example.org |",
    "Tanaka, Jun <jun@example.org>",
    "a@b.org c@d.org",
  ]) {
    expect(needsReading(text), text).toBe(true);
  }
});
