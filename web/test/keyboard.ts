/** Finding the way by Tab, and by what a screen reader says of the focus. */

import type { Page } from "playwright-core";

/** The name of what has the focus, if it matches the selector. */
export function focused(page: Page, selector = ":not(body)"): Promise<string> {
  return page.evaluate((selector) => {
    const element = document.activeElement as HTMLInputElement;
    if (!element.matches(selector)) return "";
    const picture = element.querySelector(".Card")?.ariaLabel;
    return (element.ariaLabel ?? picture ?? (element.labels?.[0] ?? element).textContent ?? "").trim();
  }, selector);
}

/** What is read out after that name. */
export function description(page: Page): Promise<string> {
  return page.evaluate(() =>
    (document.activeElement?.getAttribute("aria-describedby") ?? "")
      .split(" ")
      .map((id) => document.getElementById(id)?.textContent ?? "")
      .join(" ")
      .trim(),
  );
}

/** Presses Tab until the name of the focus starts with these words. */
export async function tabTo(page: Page, name: string, selector?: string, key = "Tab"): Promise<void> {
  await page.locator("main h1").waitFor({ state: "attached" });
  await page.locator("[data-loading]").first().waitFor({ state: "detached" });
  for (let presses = 0; presses < 80; presses++) {
    if ((await focused(page, selector)).startsWith(name)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches "${name}"`);
}
