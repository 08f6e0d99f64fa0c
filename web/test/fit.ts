/** Whether a game fits its screen. */

import type { Page } from "playwright-core";
import { misfits } from "./inspect";

/** What any page may get wrong, such as a target too small to touch, and what a game may besides. */
export const faultsOfFit = async (page: Page) => [...(await crowding(page)), ...(await page.evaluate(misfits))];

/** Whatever is off the screen, lies over something else, or spills out of its box. */
export function crowding(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const found: string[] = [];
    const all = (selector: string, within: ParentNode = document) =>
      [...within.querySelectorAll(selector)].filter(
        (element) => element.checkVisibility() && !element.closest(".sr-only"),
      );
    const box = (element: Element) => element.getBoundingClientRect();
    const name = (element: Element) =>
      `${element.className} “${(element.ariaLabel ?? element.textContent).slice(0, 30)}”`;

    function inside(element: Element, frame: DOMRect) {
      const { left, top, right, bottom } = box(element);
      const spill = Math.max(frame.left - left, frame.top - top, right - frame.right, bottom - frame.bottom);
      if (spill > 1) found.push(`${name(element)} sticks out by ${Math.round(spill)}`);
    }
    function apart(elements: Element[], slack = 1) {
      elements.forEach((element, index) => {
        for (const other of elements.slice(index + 1)) {
          const [a, b] = [box(element), box(other)];
          const gap = Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom);
          if (gap < -slack) found.push(`${name(element)} overlaps ${name(other)}`);
        }
      });
    }

    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");

    const parts = all(
      ".Board, .PlayerBar, .PromptBox, .Hand, .Played, .ActionRow, .Menu-toolbar, .GameLayout-console > .MoveRows",
    );
    // A dialog lies over the page, and may have a prompt of its own.
    for (const layer of Map.groupBy(parts, (part) => part.closest("dialog")).values()) apart(layer);
    for (const part of [
      ...parts,
      ...all(
        "dialog, .VariantPicker, .Clock, .PieceInfo-info, .Notices-notice, .ShareLink-qr, .TypedMove p, .Dialog-footer > *",
      ),
    ]) {
      inside(part, screen);
      if (part.scrollWidth > part.clientWidth + 1) found.push(`${name(part)} is too wide`);
    }
    for (const row of all(".PlayerBar, .PromptBox, .ActionRow, [data-cover]")) {
      const items = all(":scope > *", row);
      for (const item of items) inside(item, box(row));
      // An icon's button is wider than its icon, and may reach under its neighbour.
      apart(items, 6);
    }
    return found;
  });
}
