import { setNonce } from "get-nonce";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";

/** What the server's content security policy asks of a style element. */
export const styleNonce = document.querySelector<HTMLMetaElement>("meta[property=csp-nonce]")?.nonce ?? "";

export function mount(page: ReactNode) {
  // Dialogs lock the page's scrolling with a style element, and take the nonce from here.
  setNonce(styleNonce);
  createRoot(document.getElementById("root") as HTMLElement).render(page);
}
