// This is /embed.js. It imports only types, so that a page loads no more than its elements need.
import type { GetToken } from "../api/token";
import type { View } from "./view";

type Load = () => Promise<(root: ShadowRoot) => View>;

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function define(name: string, load: Load) {
  class SeatwardenElement extends HTMLElement {
    static observedAttributes = ["group", "theme"];
    readonly #root = this.attachShadow({ mode: "open" });
    #getToken?: GetToken;
    #view?: View;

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
      systemIsDark.addEventListener("change", this.#update);
      this.#update();
    }
    disconnectedCallback() {
      systemIsDark.removeEventListener("change", this.#update);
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
      this.#view = undefined;
    }

    readonly #update = () =>
      void load().then((show) => {
        const { group, theme, getToken } = this;
        if (!this.isConnected || !group || !getToken) {
          this.#remove();
          return;
        }
        const dark = theme === "dark" || (theme === "auto" && systemIsDark.matches);
        (this.#view ??= show(this.#root)).update({ group, getToken, scheme: dark ? "dark" : "light" });
      });
  }
  if (!customElements.get(name)) customElements.define(name, SeatwardenElement);
}

// WebKit resolves a second import() of a module before the first has got past its top-level await, so all
// elements wait for the one import.
const importPage = () => import("./page");
let pageModule: ReturnType<typeof importPage> | undefined;

const loadPage = (page: "members" | "usage") => async () => {
  const { loadStyles, showPage } = await (pageModule ??= importPage());
  // The build puts the stylesheet's hashed name here.
  const styles = await loadStyles("__EMBED_STYLESHEET__");
  return (root: ShadowRoot) => showPage(page, root, styles);
};

define("seatwarden-members", loadPage("members"));
define("seatwarden-usage", loadPage("usage"));
define("seatwarden-banners", async () => (await import("./banners")).showBanners);
