/** Retakes the README's pictures: `npm run screenshots`. */

import type { Page } from "playwright-core";
import { test } from "vitest";
import { withSite } from "./harness";
import { alternate, buy, held, move, myTurn, openFriendsGame, post, press, square } from "./play";

const { visitor } = withSite({ wholeBrowser: true });
const screen = { viewport: { width: 1280, height: 720 } };

async function save(page: Page, name: string): Promise<void> {
  await page.locator(".toast-toasts p, .Notices-notice").first().waitFor({ state: "detached" });
  await page.screenshot({ path: `../docs/images/${name}.png` });
}

async function seat(rules: string, colorScheme: "light" | "dark" = "light") {
  const players = await openFriendsGame(visitor, { rules, clock: "10+5" }, { ...screen, colorScheme });
  await post(players.black, "name", { name: "Bea" });
  return players;
}

test("chess", async () => {
  const { white, black } = await seat("chess");
  await alternate(white, black, "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 b2b4 c5b4 c2c3 b4a5 d2d4 e5d4 e1g1 g8e7");
  await myTurn(white);
  await square(white, "f3").click();
  await save(white, "chess");
});

test("Advanced Chess", async () => {
  const { white, black } = await seat("advanced", "dark");
  await press(white, /^Confirm/);
  await press(black, /^Confirm/);
  await alternate(white, black, "e2e4 g8f6 e4e5 d7d5 e5f6 g7f6 f1b5 c7c6 g1f3 c6b5 e1g1 c8g4");
  await myTurn(white);
  await square(white, "g1").click();
  await save(white, "advanced");
});

test("Deck Chess", async () => {
  const { white, black } = await seat("deck");
  await move(white, "e2e4 d2d4");
  await buy(white, "knight");
  await move(black, "e7e6 d7d5");
  await buy(black, "bishop");
  await myTurn(white);
  if (await held(white, "knight").count()) await square(white, "b1").click();
  else await square(white, "e4").click();
  await save(white, "deck");
});
