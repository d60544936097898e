import "@fontsource-variable/inter/wght.css";
import "./styles";
import { MantineProvider } from "@mantine/core";
import type { Opening } from "./api/opening";
import type { Catalog } from "./api/product";
import { OpeningContext, pageShown } from "./api/useLiveQuery";
import { App } from "./App";
import { InLanguage } from "./language/InLanguage";
import { mount, styleNonce } from "./mount";
import { Messages } from "./ui/Messages";
import { colors, theme } from "./ui/theme";

/** A browser fetches a font once text uses it. On a first visit, the rows don't share the link with that. */
async function applyFont() {
  const [script] = performance.getEntriesByName(import.meta.url) as PerformanceResourceTiming[];
  const cached = script?.transferSize === 0;
  if (!cached) await pageShown;
  document.documentElement.style.setProperty("--font", '"Inter Variable"');
}

export function render(catalog: Catalog, opening: Opening) {
  document.documentElement.lang = catalog.locale;
  void applyFont();
  mount(
    <MantineProvider
      theme={theme}
      cssVariablesResolver={colors}
      defaultColorScheme="auto"
      getStyleNonce={() => styleNonce}
    >
      <InLanguage catalog={catalog}>
        <OpeningContext value={opening}>
          <App />
        </OpeningContext>
        <Messages />
      </InLanguage>
    </MantineProvider>,
  );
}
