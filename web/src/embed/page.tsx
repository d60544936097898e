import "../styles";
import { MantineProvider, mergeThemeOverrides } from "@mantine/core";
import { createRoot } from "react-dom/client";
import type { Opening } from "../api/opening";
import type { Catalog } from "../api/product";
import { createStore } from "../api/store";
import { OpeningContext } from "../api/useLiveQuery";
import { InLanguage } from "../language/InLanguage";
import { Session } from "../shell/Session";
import { Messages } from "../ui/Messages";
import { theme } from "../ui/theme";
import { type Page, Routes } from "./Routes";
import { sheetOf } from "./styles";
import type { Settings } from "./view";

/** The elements share one list of messages, which shows in the element that was clicked last. */
const lastUsed = createStore<ShadowRoot | null>(null);

function MessagesIfLastUsed({ root }: { root: ShadowRoot }) {
  return (lastUsed.useValue() ?? root) === root && <Messages />;
}

const div = (attributes: Partial<HTMLDivElement> = {}) =>
  Object.assign(document.createElement("div"), attributes);

/** Shows one of a group's pages in an element of the host's. */
export function showPage(page: Page, root: ShadowRoot, css: string) {
  const frame = div({ className: "root" });
  const content = div();
  // Dialogs and menus go in the browser's top layer, where nothing of the host's clips or covers them.
  const layer = div({ className: "layer", popover: "manual" });
  frame.append(content, layer);
  root.adoptedStyleSheets = [sheetOf(css)];
  root.replaceChildren(frame);
  const raise = () => {
    lastUsed.set(root);
    layer.hidePopover();
    layer.showPopover();
  };
  layer.showPopover();
  content.addEventListener("click", raise, { capture: true });

  let lastFocused: HTMLElement | undefined;
  content.addEventListener("focusin", ({ target }) => (lastFocused = target as HTMLElement));

  const ownTheme = mergeThemeOverrides(theme, {
    components: {
      Portal: { defaultProps: { target: layer } },
      // Locking the page's scrolling would restyle the host's body.
      ModalRoot: { defaultProps: { lockScroll: false } },
    },
  });
  const react = createRoot(content);
  return {
    update({
      group,
      scheme,
      catalog,
      opening,
    }: Pick<Settings, "group" | "scheme"> & { catalog: Catalog; opening: Opening }) {
      frame.lang = catalog.locale;
      react.render(
        <MantineProvider
          theme={ownTheme}
          forceColorScheme={scheme}
          getRootElement={() => frame}
          withCssVariables={false}
          withGlobalClasses={false}
        >
          <InLanguage catalog={catalog}>
            <OpeningContext value={opening}>
              <Session>
                <Routes key={group} page={page} group={group} element={root.host} />
              </Session>
            </OpeningContext>
            <MessagesIfLastUsed root={root} />
          </InLanguage>
        </MantineProvider>,
      );
    },
    remove() {
      react.unmount();
      frame.remove();
    },
    // A menu that closes can't see into the shadow root, so it focuses the element. This passes the focus on
    // to the control that last had it, unless a dialog has opened meanwhile.
    focus() {
      if (!root.activeElement?.closest("[role=dialog]")) lastFocused?.focus({ preventScroll: true });
    },
  };
}
