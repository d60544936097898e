import { cloneElement } from "react";
import { createStore } from "../api/store";
import { pageShown } from "../api/useLiveQuery";
import type { MenuBox, MenuProps } from "./MenuBox";

const later = createStore<{ MenuBox?: typeof MenuBox }>({});

pageShown
  .then(async () => later.set({ MenuBox: (await import("../laterParts")).MenuBox }))
  .catch(() => undefined); // `Messages` reports that

/** A button with a menu. What places a menu is a tenth of a page's code, so it follows the rows. */
export function MenuButton(props: MenuProps) {
  const { MenuBox } = later.useValue();
  return MenuBox ? <MenuBox {...props} /> : cloneElement(props.button, { "aria-disabled": true });
}
