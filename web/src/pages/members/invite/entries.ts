// A name may hold a comma, as in `Silva, Ana <ana@example.com>`, and in quotes any separator.
const piece =
  /\s*\p{Lu}[^",;、，；@<\t\r\n]*,[^",;、，；@<\t\r\n]+<[^>]*>?|(?:"[^"]*"?|[^",;、，；\t\r\n])+/gu;
// "Silva, An" may yet turn out to be such a name, and Silva must not pass for a username meanwhile.
const openName = /^\p{Lu}[^",;、，；@<\t\r\n]*,[^",;、，；@<\t\r\n]*$/u;

export const isAddress = (entry: string) => entry.lastIndexOf("@") > 0;

/** Splits typed text into entries. Whether one is valid is for the server to say. */
export function splitEntries(text: string) {
  return (text.match(piece) ?? []).flatMap((entry) => {
    const words = entry.split(/\s+/).filter(Boolean);
    return words.every((word) => word.includes("@")) ? words : [words.join(" ")];
  });
}

/** Separates the entries that a separator has ended from the text still being typed. */
export function takeEnded(text: string) {
  const open = [...text.matchAll(piece)].find(
    ({ 0: entry, index }) =>
      index + entry.length === text.length || openName.test(text.slice(index).trimStart()),
  );
  const typingFrom = open?.index ?? text.length;
  return { ended: splitEntries(text.slice(0, typingFrom)), typing: text.slice(typingFrom).trimStart() };
}

const columnOfAddresses = /^[^@]*\b(e-?)?mail[^@]*$/i;

/** In a table, a word beside an address is a name or a role, and must not be taken for a username. */
function isTable(text: string) {
  const lines = text.split(/[\r\n]+/);
  const rows = lines.filter((line) => line.includes("|") || splitEntries(line).length > 1);
  return rows.length > 1 || (lines.length > 1 && columnOfAddresses.test(lines[0] ?? ""));
}

/**
 * Whether pasted text is for the server to read: a table, or a list that has only addresses. The server
 * knows no usernames, so any other text is taken as if it had been typed.
 */
export function needsReading(pasted: string) {
  const text = pasted.trim();
  if (text.includes("\t")) return true;
  const mayHoldSeveral = /\S@/.test(text) && /[\s,;|、，；]/.test(text);
  return mayHoldSeveral && (isTable(text) || splitEntries(text).every(isAddress));
}

export const usernameOf = (entry: string) => entry.replace(/^@/, "").toLowerCase();

/** What stands in the field for a user who was picked from the suggestions. */
export const entryFor = (user: { id: string; name: string; username: string }) =>
  user.username || `${user.name} (${user.id})`;
