import type { GetToken } from "../api/token";

export interface Settings {
  /** The group's full path. */
  group: string;
  scheme: "light" | "dark";
  /** The `lang` of the element or of what is around it. Empty if there is none. */
  lang: string;
  getToken: GetToken;
  /** With the first settings: a token that `getToken` was asked for while the code loaded. */
  token?: Promise<string>;
}

/** What fills an element while it is in a document and has its settings. */
export interface View {
  update: (settings: Settings) => void;
  remove: () => void;
  focus?: () => void;
}
