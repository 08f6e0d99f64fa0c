/** Second taps. Tests set the time between taps themselves, so that neither a fast machine nor a busy one changes it. */

import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

declare global {
  interface Window {
    /** Milliseconds from the last tap or key to the next one. */
    nextTapAfter?: number;
    /** How many presses and clicks have reached the page's elements. */
    tapsHeard: number;
  }
}

/** Runs in the page. Each tap and key is stamped a second after the last, as a deliberate one, unless a test says otherwise. */
export function paceTaps(): void {
  let [skew, last] = [0, 0];
  window.tapsHeard = 0;
  const stamp = (event: Event) => {
    if (event.type.endsWith("down")) {
      skew = window.nextTapAfter ? last + window.nextTapAfter - event.timeStamp : skew + 1000;
      window.nextTapAfter = undefined;
    }
    last = event.timeStamp + skew;
    Object.defineProperty(event, "timeStamp", { value: last });
  };
  for (const type of ["pointerdown", "pointerup", "click", "keydown"]) addEventListener(type, stamp, true);
  for (const type of ["pointerdown", "click"]) document.addEventListener(type, () => window.tapsHeard++, true);
}

/** Makes the next tap or key come 200 ms after the last. Returns how many taps the page has heard. */
export function hurry(page: Page): Promise<number> {
  return page.evaluate(() => {
    window.nextTapAfter = 200;
    return window.tapsHeard;
  });
}

/** Taps a control, and the same place again 200 ms later, once `shown` is there. Returns whether the page heard that. */
export async function tapTwice(control: Locator, shown?: Locator): Promise<boolean> {
  const page = control.page();
  const touch = !!(await page.evaluate(() => "ontouchstart" in window));
  const spot = await page.evaluateHandle(() => {
    const spot = { x: 0, y: 0 };
    addEventListener("pointerdown", ({ x, y }) => Object.assign(spot, { x, y }), { capture: true, once: true });
    return spot;
  });
  await (touch ? control.tap() : control.click());
  await shown?.waitFor();
  const { x, y } = await spot.jsonValue();
  const heard = await hurry(page);
  await (touch ? page.touchscreen.tap(x + 5, y - 5) : page.mouse.click(x, y));
  return (await page.evaluate(() => window.tapsHeard)) > heard;
}

/** A double tap, of which only the first half may count. */
export async function doubleTap(control: Locator, shown?: Locator): Promise<void> {
  expect(await tapTwice(control, shown), `a second tap on ${control}`).toBe(false);
}

/**
 * Runs in the page. Double-taps every control, catching the clicks just before they act, and names those that got the
 * wrong number: two for the ones that match `rapid`, and one for the rest.
 */
export function tappedTwice(rapid: string): string[] {
  let clicks = 0;
  const catching = new AbortController();
  const types = ["pointerdown", "pointerup", "click"];
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "click") clicks++;
  };
  for (const type of types) document.addEventListener(type, stop, { capture: true, signal: catching.signal });
  const controls = document.querySelectorAll("a, button:enabled, summary, :is([type=checkbox], [type=radio]):enabled");
  const wrong = [...controls].filter((control) => {
    clicks = 0;
    for (const gap of [1000, 200]) {
      window.nextTapAfter = gap;
      for (const type of types)
        control.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1 }));
    }
    return clicks !== (control.matches(rapid) ? 2 : 1);
  });
  catching.abort();
  return wrong.map((control) => control.outerHTML.slice(0, 120));
}
