import { createTheme, type CSSVariablesResolver, rem } from "@mantine/core";
import { product } from "../api/product";

/** A field's description goes under it. Nearly every field is required, so none is starred. */
const field = { inputWrapperOrder: ["label", "input", "error", "description"], withAsterisk: false };

export const theme = createTheme({
  fontFamily: "var(--font, system-ui), system-ui, sans-serif",
  primaryColor: "brand",
  primaryShade: { light: 7, dark: 6 },
  defaultRadius: "md",
  respectReducedMotion: true,
  cursorType: "pointer",
  colors: {
    brand: product.shades,
    red: [
      "#fef2f2",
      "#fee2e2",
      "#fecaca",
      "#fca5a5",
      "#f87171",
      "#ef4444",
      "#dc2626",
      "#c62222",
      "#a51c1c",
      "#7f1d1d",
    ],
    dark: [
      "#e4e8ec",
      "#c3cad2",
      "#9ba6b2",
      "#76828f",
      "#36404b",
      "#2a323b",
      "#1e252d",
      "#161b21",
      "#101418",
      "#0b0e11",
    ],
  },
  headings: {
    fontWeight: "620",
    sizes: { h1: { fontSize: rem(24) }, h2: { fontSize: rem(17) }, h3: { fontSize: rem(15) } },
  },
  components: {
    Text: { defaultProps: { size: "sm" } },
    Anchor: { defaultProps: { size: "sm" } },
    Paper: { defaultProps: { withBorder: true } },
    Menu: { defaultProps: { position: "bottom-end", shadow: "md", withInitialFocusPlaceholder: false } },
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    TextInput: { defaultProps: field },
    NativeSelect: { defaultProps: field },
    PillsInput: { defaultProps: field },
    Switch: { defaultProps: { withThumbIndicator: false } },
    Tabs: { defaultProps: { keepMounted: false } },
  },
});

/** The library's quiet greys are too faint for WCAG AA. */
export const colors: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-text": "#1a222b",
    "--mantine-color-dimmed": "#5a6673",
    "--mantine-color-placeholder": "#6b7682",
  },
  dark: { "--mantine-color-placeholder": "#8f9aa6" },
});
