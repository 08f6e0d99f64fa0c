/** Tours every state and dialog of the game page. Each must fit a phone, and leave axe-core nothing to report. */

import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { crowding, faultsOfFit } from "./fit";
import { screens, snapshot, violations, withSite } from "./harness";
import { button, dealt, held, myTurn, openGame, openWithScriptedFriend, post, promptShows, square } from "./play";

const { visitor } = withSite();
vi.setConfig({ testTimeout: 400_000 });

const phones = [
  screens.phone.viewport,
  screens.landscape.viewport,
  { width: 640, height: 360 },
  screens.smallPhone.viewport,
];
/** With THEMES=swapped, the phone is dark and the desktop light. */
const [onPhone, onDesktop] = process.env.THEMES ? (["dark", "light"] as const) : (["light", "dark"] as const);
const name = "A rather long nickname";
const boards = new WeakMap<Page, string>();

/** Checks the page as it stands, and leaves it on the smallest phone. With LOOK=1, it saves a picture of each size. */
async function inspect(page: Page, state: string): Promise<void> {
  const picture = (size: string) => process.env.LOOK && snapshot(page, `${state} ${size}`);
  await page.emulateMedia({ colorScheme: onDesktop });
  await page.setViewportSize(screens.desktop.viewport);
  expect.soft([...(await crowding(page)), ...(await violations(page))], `${state}, ${onDesktop}`).toEqual([]);
  await picture("desktop");

  await page.emulateMedia({ colorScheme: onPhone });
  const places = [];
  for (const { width, height } of phones) {
    await page.setViewportSize({ width, height });
    expect.soft(await faultsOfFit(page), `${state}, at ${width}x${height}`).toEqual([]);
    places.push(await page.evaluate(() => document.querySelector(".Board")?.getBoundingClientRect()));
    await picture(`${width}x${height}`);
  }
  expect.soft(await violations(page), `${state}, ${onPhone}`).toEqual([]);
  if (!boards.has(page)) boards.set(page, JSON.stringify(places));
  expect.soft(JSON.stringify(places), `${state}: the board has moved`).toBe(boards.get(page));
}

/** Opens a dialog by some buttons, checks it, and closes it. */
async function inspectDialog(page: Page, ...path: (string | RegExp)[]): Promise<void> {
  for (const step of path) await button(page, step).first().tap();
  await page.locator("dialog .Dialog-body > :not(.sr-only, .Clock, :empty)").first().waitFor();
  await inspect(page, `dialog ${String(path.at(-1)).replace(/\W+/g, " ").trim()}`);
  await button(page, "Close").tap();
}

async function tap(page: Page, ...squares: string[]): Promise<void> {
  for (const each of squares) await square(page, each).tap();
}

test("chess between friends, from the invitation to a rematch", async () => {
  const rules = { base: "chess", chess: { start: "4k3/P6p/8/8/8/8/r6P/4K3 w - - 0 1" } };
  const { page, friend } = await openWithScriptedFriend(visitor, { rules, clock: "90+30", name }, screens.smallPhone);
  await page.locator(".ShareLink-qr").waitFor();
  await inspect(page, "invitation");
  await friend.join("Another long nickname");
  await promptShows(page, "Your move");
  await inspectDialog(page, "Menu", "Abort the game");
  await tap(page, "a7", "a8");
  await inspect(page, "promotion");
  await button(page, "Bishop").tap();
  await promptShows(page, "nickname's move");
  await tap(page, "h2", "h3");
  await inspect(page, "premove");
  await page.keyboard.press("Escape");
  await friend.play("a2a1");
  await friend.ask("draw", { answer: "offer" });
  await friend.ask("chat", { text: "Good luck, and have fun!" });
  await promptShows(page, "offers a draw");
  await inspect(page, "check and offer");

  await inspectDialog(page, "Moves and chat, 1 unread");
  await inspectDialog(page, "Menu");
  for (const item of ["Rules of this game", "Share", "Resign", "Settings"]) await inspectDialog(page, "Menu", item);
  await page.keyboard.press("?");
  await inspect(page, "dialog Keys");
  await button(page, "Close").tap();

  await page.context().setOffline(true);
  await promptShows(page, "Reconnecting");
  await inspect(page, "offline");
  await page.context().setOffline(false);
  await friend.ask("resign");
  await promptShows(page, "You win");
  await inspect(page, "won");
  await friend.ask("rematch", { answer: "offer" });
  await promptShows(page, "wants a rematch");
  await inspect(page, "rematch offered");
});

test("Advanced Chess against the computer, with the coach", async () => {
  const game = { rules: "advanced", opponent: "computer", level: 1, clock: "10+5", name } as const;
  const page = await openGame(visitor, game, screens.smallPhone);
  await myTurn(page);
  await inspect(page, "veterans");
  await button(page, /^Confirm/).tap();
  await promptShows(page, "Your move");
  await inspectDialog(page, "Menu", "Coach");
  await button(page, "Menu").tap();
  await button(page, "Coach").tap();
  await page.getByLabel("Coach me").check();
  await button(page, "Close").tap();
  await tap(page, "f1", "c4");
  await promptShows(page, "Not allowed");
  await inspect(page, "coach");
  await tap(page, "e2");
  await inspect(page, "piece explained");
  await page.keyboard.press("/");
  await page.keyboard.type("position\n");
  await page.locator(".TypedMove p").waitFor();
  // At another size the field is elsewhere, and its reply is gone.
  expect([...(await faultsOfFit(page)), ...(await violations(page))]).toEqual([]);
  if (process.env.LOOK) await snapshot(page, "typed question");
});

test("the busiest game with cards, through a turn and back", async () => {
  const cards = { bishop: 1, king: 1, remodel: 1, knight: 1, pawn: 1, gold: 1 };
  const { rules } = dealt(cards, "4k3/7p/8/8/8/7r/3PP3/1N2K3 w - - 0 1", { actions: 3, stacking: true });
  const busy = { ...rules, base: "advanced-deck", chess: { ...rules.chess, checks_to_win: 3 } };
  const { page, friend } = await openWithScriptedFriend(
    visitor,
    { rules: busy, clock: "90+30", name },
    screens.smallPhone,
  );
  await friend.join("Another long nickname");
  await promptShows(page, "Your turn");
  await tap(page, "d2", "d4");
  await button(page, "Undo").waitFor();
  await inspect(page, "mid-turn");
  await held(page, "bishop").tap();
  await inspect(page, "card forms");
  await button(page, "Cancel").tap();
  await inspectDialog(page, /'s deck/);
  await button(page, "Buy").tap();
  await page.locator('[data-spot="pile-remodel"]').tap();
  await inspect(page, "piles");
  await button(page, "Buy Remodel for 4").tap();
  await promptShows(page, "nickname's turn");
  await friend.play("pawn h7h5");
  await inspect(page, "their turn");
  await inspectDialog(page, "Moves and chat");
  await page.keyboard.press("ArrowLeft");
  await promptShows(page, "Looking back");
  await inspect(page, "looking back");
  await button(page, "Back to the game").tap();
  await post(page, "resign", {});
  await promptShows(page, "resigned");
  await inspect(page, "lost with cards");

  const spectator = await visitor(page.url(), screens.smallPhone);
  await promptShows(spectator, "resigned");
  await inspect(spectator, "spectator");
});

test("Deck Chess at one device, with a check to answer", async () => {
  const game = dealt({ knight: 1, copper: 9 }, "4r1k1/8/8/8/8/8/8/4K1N1 w - - 0 1", { suits: true });
  const page = await openGame(visitor, { ...game, clock: "5+3" }, screens.smallPhone);
  await inspect(page, "covered");
  await myTurn(page);
  await inspect(page, "answering check");
});

test("Deck Chess against the computer, with every button at once", async () => {
  const page = await openGame(
    visitor,
    { rules: "deck", opponent: "computer", level: 1, clock: "5+3" },
    screens.smallPhone,
  );
  await myTurn(page);
  await tap(page, "e2", "e4");
  await button(page, "Undo").waitFor();
  await button(page, "Hint").tap();
  await promptShows(page, "Hint");
  await inspect(page, "hint");
});

test("a game that is slow to open", async () => {
  const page = await visitor("/healthz", screens.smallPhone);
  await page.route(/\/seat$/, () => undefined);
  await page.goto("/g/slow");
  await page.getByText("Setting up the board…").waitFor();
  await inspect(page, "loading");
});

test("a finger drags a piece, and never the page", async () => {
  const page = await openGame(visitor, { rules: "chess" }, screens.landscape);
  await myTurn(page);
  // The page has nowhere to scroll to, so it is given some.
  await page.evaluate(() => (document.body.style.height = "300vh"));
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type: "touchStart" | "touchMove", name: string) => {
    const { x = 0, y = 0 } = (await square(page, name).boundingBox()) ?? {};
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y: y + 20 }] });
  };
  for (const [first = "", ...rest] of [
    ["a3", "a5", "a7"],
    ["e2", "e3", "e4"],
  ]) {
    await touch("touchStart", first);
    for (const name of rest) await touch("touchMove", name);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await promptShows(page, "pawn from e2 to e4");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
