import type { Locator } from "@playwright/test";

/** Every text that is shown or read out within `scope`. */
export const textsIn = (scope: Locator) =>
  scope.evaluate((root) => {
    const texts = [...root.querySelectorAll("*:not(style, code)")].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...["aria-label", "aria-valuetext", "alt", "placeholder", "title", "data-title"].flatMap(
        (name) => element.getAttribute(name) ?? [],
      ),
    ]);
    return [...new Set([document.title, ...texts])];
  });

/** The texts within `scope` that are cut off by their box, by one around it, or by the window. */
export const clippedIn = (scope: Locator) =>
  scope.evaluate((root) => {
    const slack = 1.5;
    function isCut(node: Text) {
      const range = document.createRange();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      for (let box = node.parentElement; box; box = box.parentElement) {
        const { overflowX, webkitLineClamp } = getComputedStyle(box);
        const { left, right, width } = box.getBoundingClientRect();
        // These are hidden on purpose: from all but screen readers, or as the end of a long name.
        if (width <= 1 || webkitLineClamp !== "none") return false;
        // A row of tabs may scroll sideways. A table or a dialog should not have to.
        if (box.role === "tablist" && overflowX === "auto") return false;
        const holdsIt = overflowX !== "visible" || box.matches("html, button, td, th");
        if (holdsIt && (text.right > right + slack || text.left < left - slack)) return true;
      }
      return false;
    }
    const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    function overflows(field: Element, text: string) {
      const { font, paddingLeft, paddingRight, textOverflow } = getComputedStyle(field);
      if (field.matches("[type=search]") && textOverflow === "ellipsis") return false;
      canvas.font = font;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return canvas.measureText(text).width > room + slack;
    }
    const shown = [...root.querySelectorAll("*")].filter((element) => element.checkVisibility());
    return shown.flatMap((element) => {
      if (element instanceof HTMLSelectElement || element instanceof HTMLInputElement) {
        const text = "placeholder" in element ? element.placeholder : element.selectedOptions[0]?.text;
        return text && overflows(element, text) ? [text] : [];
      }
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      return texts.filter((node) => node.data.trim() && isCut(node)).map(({ data }) => data);
    });
  });
