import { createTheme, type CSSVariablesResolver } from "@mantine/core";

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  primaryColor: "brand",
  primaryShade: 7,
  defaultRadius: "md",
  respectReducedMotion: true,
  cursorType: "pointer",
  colors: {
    brand: [
      "#effcf9",
      "#d3f6ee",
      "#a3ecdd",
      "#6fdfcb",
      "#3ccab5",
      "#17ab98",
      "#0e8d80",
      "#0f766e",
      "#115e59",
      "#134e4a",
    ],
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
    sizes: { h1: { fontSize: "1.5rem" }, h2: { fontSize: "1.0625rem" }, h3: { fontSize: "0.9375rem" } },
  },
  components: {
    Text: { defaultProps: { size: "sm" } },
    Anchor: { defaultProps: { size: "sm" } },
    Paper: { defaultProps: { withBorder: true } },
    Menu: { defaultProps: { position: "bottom-end", shadow: "md", withInitialFocusPlaceholder: false } },
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    NumberInput: { defaultProps: { allowDecimal: false, allowNegative: false, hideControls: true } },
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
