// This is /embed.js. It imports only types, so that it can start everything else at once: an element's code, its
// styles and its token.
import type { GetToken } from "../api/token";
import type { View } from "./view";

/** The build puts in the hashed names of the files, relative to this one. */
declare const __EMBED_FILES__: { page: string[]; banners: string[]; stylesheet: string };
const files = __EMBED_FILES__;
const urlOf = (file: string) => new URL(file, import.meta.url).href;

type Load = () => Promise<(root: ShadowRoot) => View>;

let asked: { getToken: GetToken; token: Promise<string> } | undefined;

/** Asks for a token. Elements that start at the same moment share it. */
function askForToken(getToken: GetToken) {
  if (asked?.getToken !== getToken) {
    asked = { getToken, token: Promise.resolve().then(getToken) };
    asked.token.catch(() => undefined); // the request that needs it reports that
    setTimeout(() => (asked = undefined));
  }
  return asked;
}

/** The nearest `lang`, also from outside a shadow root of the host's. One that is no tag counts as none. */
function langOf(element: Element): string {
  const lang = element.closest("[lang]")?.getAttribute("lang")?.trim();
  if (lang !== undefined) return /^[\w-]+$/.test(lang) ? lang : "";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? langOf(root.host) : "";
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function define(name: string, scripts: string[], load: Load) {
  class SeatwardenElement extends HTMLElement {
    static observedAttributes = ["group", "theme", "lang"];
    readonly #root = this.attachShadow({ mode: "open" });
    #getToken?: GetToken;
    #view?: View;
    #asked?: typeof asked;
    readonly #pageLanguage = new MutationObserver(() => this.#update());

    constructor() {
      super();
      // A property that was set before this script came would hide the setter.
      for (const key of ["getToken", "group", "theme"] as const) {
        if (!Object.hasOwn(this, key)) continue;
        const value = this[key];
        Reflect.deleteProperty(this, key);
        queueMicrotask(() => Reflect.set(this, key, value));
      }
    }

    get getToken() {
      return this.#getToken;
    }
    set getToken(getToken) {
      if (getToken === this.#getToken) return;
      this.#getToken = getToken;
      this.#update();
    }
    // Frameworks set a property in place of an attribute.
    get group() {
      return this.getAttribute("group") ?? "";
    }
    set group(group) {
      this.setAttribute("group", group);
    }
    get theme() {
      return this.getAttribute("theme") ?? "light";
    }
    set theme(theme) {
      this.setAttribute("theme", theme);
    }

    connectedCallback() {
      // A browser finds a module's imports only once it has the module, at a round trip for each step.
      const preload = (file: string) =>
        Object.assign(document.createElement("link"), { rel: "modulepreload", href: urlOf(file) });
      this.#root.replaceChildren(...scripts.map(preload));
      systemIsDark.addEventListener("change", this.#update);
      this.#pageLanguage.observe(document, { subtree: true, attributeFilter: ["lang"] });
      this.#update();
    }
    disconnectedCallback() {
      systemIsDark.removeEventListener("change", this.#update);
      this.#pageLanguage.disconnect();
      this.#remove();
    }
    attributeChangedCallback() {
      this.#update();
    }
    override focus() {
      this.#view?.focus?.();
    }

    #remove() {
      this.#view?.remove();
      this.#view = this.#asked = undefined;
    }

    readonly #update = () => {
      // The banners keep a page's element ready, which must load nothing until it is shown.
      if (!this.isConnected) return;
      if (this.group && this.#getToken && !this.#view && !this.#asked)
        this.#asked = askForToken(this.#getToken);
      void load().then((show) => {
        const { group, theme, getToken } = this;
        if (!this.isConnected || !group || !getToken) {
          this.#remove();
          return;
        }
        const dark = theme === "dark" || (theme === "auto" && systemIsDark.matches);
        const token = this.#asked?.getToken === getToken ? this.#asked.token : undefined;
        this.#asked = undefined;
        const settings = {
          group,
          getToken,
          token,
          lang: langOf(this),
          scheme: dark ? "dark" : "light",
        } as const;
        (this.#view ??= show(this.#root)).update(settings);
      });
    };
  }
  if (!customElements.get(name)) customElements.define(name, SeatwardenElement);
}

async function fetchStyles() {
  const response = await fetch(urlOf(files.stylesheet));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.text();
}

let styles: Promise<string> | undefined;

function loadStyles() {
  styles ??= fetchStyles();
  styles.catch(() => (styles = undefined)); // the element that waits for them reports that
  return styles;
}

const loadPage = (page: "members" | "usage") => async () => {
  void loadStyles();
  const { startPage } = await import("./start");
  return (root: ShadowRoot) => startPage(page, root, loadStyles);
};

define("seatwarden-members", files.page, loadPage("members"));
define("seatwarden-usage", files.page, loadPage("usage"));
define("seatwarden-banners", files.banners, async () => (await import("./banners")).showBanners);
