// For the pages of staff and of the demo, which are in English only.
import type { Size } from "../ui/List";

const plural = (n: number, noun: string) => (n === 1 ? noun : `${noun}s`);

export const count = (n: number, noun: string) => `${n.toLocaleString("en")} ${plural(n, noun)}`;

/** Words a list's total. */
export const totalOf = (noun: string) => (size: Size) => `${size.shown} ${plural(size.count, noun)}`;
