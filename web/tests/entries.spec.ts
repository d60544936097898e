import { expect, test } from "@playwright/test";
import { splitEntries, takeEnded } from "../src/pages/members/invite/entries";

const samples = [
  "ana",
  "@bo",
  "kim@example.org",
  "Kim Lee <kim@example.org>",
  '"Lee, Kim" <k@example.org>',
  "山田",
];
const separators = [",", ", ", ";", "\n", "\r\n", "\t", " ,, "];

test("a list gives the same entries whether it is typed or pasted", () => {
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
