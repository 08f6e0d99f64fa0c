/** What every page must get right in any state: axe-core in both themes, and its fit on three phones. */

import type { CDPSession, Page } from "playwright-core";
import { screens, snapshot, violations } from "./harness";
import { foreignFaults } from "./pseudo";

type Screen = keyof typeof screens;

/** With LOOK=1 every state is also pictured in web/test-results. */
const pictured = !!process.env.LOOK;

/** With THEMES=swapped, the phone is light and the desktop dark. */
const [onPhone, onDesktop] =
  process.env.THEMES === "swapped" ? (["light", "dark"] as const) : (["dark", "light"] as const);

/** Each screen, and the theme in which axe-core sees it: so it sees both themes, and both layouts. */
const passes: [Screen, ("light" | "dark")?][] = [
  ["smallPhone", onPhone],
  ["phone"],
  ["landscape"],
  ["desktop", onDesktop],
];

/** The rules whose verdict a theme or a width can change. The rest are slow, and are checked once, on the desktop. */
const visualRules = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

/** Runs in the page. A link inside a sentence may be as small as its words. */
export function misfits(): string[] {
  const found: string[] = [];
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  const name = (element: Element) => (element.ariaLabel || element.textContent || element.outerHTML).slice(0, 50);
  for (const part of [document.documentElement, ...root.querySelectorAll(".Header, .Dialog-body, .Button")]) {
    if (part.scrollWidth > part.clientWidth + 1) found.push(`too wide: ${part.className} ${name(part)}`);
  }
  const { top, bottom } = root.getBoundingClientRect();
  if (root.matches("dialog") && (top < 0 || bottom > innerHeight + 1)) found.push("the dialog is cut off");

  for (const control of root.querySelectorAll<HTMLElement>("a[href], button, input, select, textarea, summary")) {
    const inSentence = [...(control.parentElement?.childNodes ?? [])].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (!control.checkVisibility() || control.closest(".sr-only")) continue;
    if (inSentence && getComputedStyle(control).display === "inline") continue;
    // A label works its checkbox, and some links are stretched over their tile.
    const stretched = getComputedStyle(control, "::after").position === "absolute" && control.offsetParent;
    const target = stretched || (control.matches("[type=checkbox]") && control.closest("label")) || control;
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) found.push(`${Math.round(width)}x${Math.round(height)}: ${name(control)}`);
  }
  return found;
}

const sessions = new WeakMap<Page, CDPSession>();

async function turnInto(page: Page, screen: Screen): Promise<void> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: screen !== "desktop" });
  await page.setViewportSize(screen === "desktop" ? { width: 1440, height: 900 } : screens[screen].viewport);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
}

/**
 * Everything that is wrong with the page as it stands, a line each. It is left as a desktop. A page in the
 * pseudo-language comes with the words that need no translation.
 */
export async function inspect(page: Page, state: string, ownWords?: string[]): Promise<string[]> {
  const found: string[] = [];
  await page.locator("[data-loading]").first().waitFor({ state: "detached" });
  for (const [screen, colorScheme] of passes) {
    await turnInto(page, screen);
    const faults = screen === "desktop" ? [] : await page.evaluate(misfits);
    if (ownWords && ["phone", "desktop"].includes(screen))
      faults.push(...(await page.evaluate(foreignFaults, ownWords)));
    if (colorScheme) {
      await page.emulateMedia({ colorScheme });
      faults.push(...(await violations(page, screen === "desktop" ? undefined : visualRules)));
    }
    if (pictured) await snapshot(page, `${state}-${screen}`);
    found.push(...faults.map((fault) => `${state}, ${screen}: ${fault}`));
  }
  return found;
}
