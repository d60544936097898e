import {
  convertCssVariables,
  DEFAULT_THEME,
  defaultCssVariablesResolver,
  mergeMantineTheme,
} from "@mantine/core";
import { origin } from "../api/origin";
import { colors, theme } from "../ui/theme";

const rem = 16;

/** The pages' styles, for a shadow root whose content is in an element of the class "root". */
async function makeSheet(path: string) {
  const response = await fetch(`${origin}/${path}`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  // A rem is the font size of the host's page. Mantine's scale brings its sizes back to 16 pixels a rem.
  const scale = rem / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const whole = mergeMantineTheme(DEFAULT_THEME, { ...theme, scale, fontFamily: "system-ui, sans-serif" });
  const variables = [defaultCssVariablesResolver, colors].map((of) =>
    convertCssVariables(of(whole), ".root"),
  );
  const css = [await response.text(), ...variables]
    .join("\n")
    .replace(/:host\(([^)]*)\)|:host|:root/g, ".root$1")
    .replace(/([\d.]+)rem(?!\s*\*\s*var\(--mantine-scale)/g, (_, size: string) => `${Number(size) * rem}px`);
  // Custom properties pass into a shadow root, and the host may have a --text-color of its own.
  const unset = [...new Set(css.match(/(?<=var\()--[\w-]+/g))].map((name) => `${name}: initial;`).join("");
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host(:not([hidden])) { display: block; }
    .root { all: initial; display: block; visibility: inherit; ${unset} }
    ${css}
    .root { background: none; overflow-wrap: anywhere; }
    .layer { inset: 0 auto auto 0; overflow: visible; padding: 0; border: 0; color: inherit; }`);
  return sheet;
}

let sheet: Promise<CSSStyleSheet> | undefined;

export const loadStyles = (path: string) =>
  (sheet ??= makeSheet(path).catch((error: unknown) => {
    sheet = undefined;
    throw error;
  }));
