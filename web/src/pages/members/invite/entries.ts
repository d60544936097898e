// A quoted name may hold a separator, as in `"Silva, Ana" <ana@example.com>`.
const piece = /(?:"[^"]*"?|[^",;\t\r\n])+/g;

export const isAddress = (entry: string) => entry.lastIndexOf("@") > 0;

/** Splits typed or pasted text into entries. Whether one is valid is for the server to say. */
export function splitEntries(text: string) {
  return (text.match(piece) ?? []).flatMap((entry) => {
    const words = entry.split(/\s+/).filter(Boolean);
    return words.every((word) => word.includes("@")) ? words : [words.join(" ")];
  });
}

/** Separates the entries that a separator has ended from the text still being typed. */
export function takeEnded(text: string) {
  const last = [...text.matchAll(piece)].at(-1);
  const typingFrom = last && last.index + last[0].length === text.length ? last.index : text.length;
  return { ended: splitEntries(text.slice(0, typingFrom)), typing: text.slice(typingFrom).trimStart() };
}

export const usernameOf = (entry: string) => entry.replace(/^@/, "").toLowerCase();
