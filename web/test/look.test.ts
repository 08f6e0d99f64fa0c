import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, violations, withSite } from "./harness";
import { button, buy, move, myTurn, openGame, press, square } from "./play";

const { visitor } = withSite();

test.for(["light", "dark"] as const)("axe-core finds nothing wrong in the %s theme", async (colorScheme) => {
  const options = { ...screens.desktop, colorScheme };
  const page = await openGame(visitor, { rules: "advanced-deck", clock: "10+5" }, options);
  await press(page, /^Confirm/);
  await press(page, /^Confirm/);
  await move(page, "e2e4");
  await buy(page, "knight");
  await move(page, "d7d5");
  expect(await violations(page)).toEqual([]);

  await page.goto("/play?rules=advanced");
  await page.getByRole("heading", { name: "Your games", includeHidden: true }).waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, "Close").click();
  expect(await violations(page)).toEqual([]);

  const host = await openGame(visitor, { rules: "advanced", opponent: "friend" }, { ...screens.phone, colorScheme });
  const link = await host.getByLabel("Invitation link", { exact: true }).inputValue();
  expect(await violations(host)).toEqual([]);
  await page.goto(link);
  await page.getByRole("link", { name: "Read the whole rulebook" }).waitFor();
  expect(await violations(page)).toEqual([]);
  await button(page, "Accept and play").click();
  await press(host, /^Confirm/);
  await myTurn(page);
  expect([...(await violations(page)), ...(await violations(host))]).toEqual([]);
});

/** Whatever is off the screen, lies over something else, spills out of its box, or is too small to touch. */
function faults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found: string[] = [];
    const parts = [
      ...document.querySelectorAll(".board, .player, .prompt, .hand, .played, .action-bar, .console > .moves"),
    ];
    const box = (element: Element) => element.getBoundingClientRect();
    parts.forEach((part, index) => {
      const a = box(part);
      if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
        found.push(`${part.className} is cut off`);
      if (part.scrollWidth > part.clientWidth + 1) found.push(`${part.className} is too wide`);
      for (const other of parts.slice(index + 1)) {
        const b = box(other);
        const apart = a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
        if (!apart) found.push(`${part.className} overlaps ${other.className}`);
      }
    });
    for (const target of document.querySelectorAll(".button, .held, .deck-button, [data-square]")) {
      const { width, height } = box(target);
      if (Math.min(width, height) < 43.5) found.push(`${target.ariaLabel ?? target.textContent} is too small`);
    }
    return found;
  });
}

test.for(["smallPhone", "phone", "landscape"] as const)("the busiest game fits a %s screen", async (screen) => {
  const rules = { base: "advanced-deck", chess: { checks_to_win: 3 }, deck: { suits: true } };
  const game = { rules, opponent: "computer", level: 1, clock: "60+5", name: "A rather long nickname" } as const;
  const page = await openGame(visitor, game, screens[screen]);
  const board = await page.locator(".board").boundingBox();
  await press(page, /^Confirm/);
  await move(page, "h2h3");
  expect(await faults(page)).toEqual([]);
  await buy(page, "bishop");
  await myTurn(page);
  await square(page, "a1").tap();
  expect(await faults(page)).toEqual([]);
  expect(await page.locator(".board").boundingBox()).toEqual(board);
});

test("the home page and all of its header fit the smallest screen", async () => {
  const page = await visitor("/", screens.smallPhone);
  await button(page, "Chess").waitFor();
  await page.evaluate(() => document.fonts.ready);
  const spill = await page
    .locator("html, nav")
    .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  expect(spill).toEqual([0, 0]);
});
