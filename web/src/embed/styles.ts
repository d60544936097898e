import {
  convertCssVariables,
  DEFAULT_THEME,
  defaultCssVariablesResolver,
  mergeMantineTheme,
} from "@mantine/core";
import { colors, theme } from "../ui/theme";

const rem = 16;

/** The pages' styles, for a shadow root whose content is in an element of the class "root". */
function makeSheet(built: string) {
  // A rem is the font size of the host's page. Mantine's scale brings its sizes back to 16 pixels a rem.
  const scale = rem / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const whole = mergeMantineTheme(DEFAULT_THEME, { ...theme, scale, fontFamily: "system-ui, sans-serif" });
  const variables = [defaultCssVariablesResolver, colors].map((of) =>
    convertCssVariables(of(whole), ".root"),
  );
  const css = [built, ...variables]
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

let sheet: CSSStyleSheet | undefined;

/** All elements share one sheet. */
export const sheetOf = (built: string) => (sheet ??= makeSheet(built));
