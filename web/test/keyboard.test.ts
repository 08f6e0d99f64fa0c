/** A blind player: the keyboard to act, and only what a screen reader would say to know what happened. */

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, withSite } from "./harness";
import { focused, tabTo } from "./keyboard";
import { acting, dealt, openGame, viewOf } from "./play";

const { visitor } = withSite();

/** Waits until the log, the prompt or the coach has said something. */
const hears = (page: Page, words: string) =>
  page.locator("[role=log], [role=status], [role=alert]", { hasText: words }).first().waitFor();

async function keys(page: Page, names: string): Promise<void> {
  for (const key of names.split(" ").filter(Boolean)) await page.keyboard.press(key);
}

/** From any square, goes to another by the arrows, and presses Enter. */
async function enterOn(page: Page, target: string): Promise<void> {
  const here = await focused(page);
  const turn = (await page.getByRole("grid", { name: "black at the bottom" }).count()) ? -1 : 1;
  const [across, up] = [0, 1].map((i) => turn * (target.charCodeAt(i) - here.charCodeAt(i))) as [number, number];
  await keys(page, (across > 0 ? "ArrowRight " : "ArrowLeft ").repeat(Math.abs(across)));
  await keys(page, (up > 0 ? "ArrowUp " : "ArrowDown ").repeat(Math.abs(up)));
  expect(await focused(page)).toMatch(new RegExp(`^${target}, `));
  await keys(page, "Enter");
}

async function onBoard(page: Page, moves: string): Promise<void> {
  for (const move of moves.split(" ")) {
    await acting(page, async () => {
      await enterOn(page, move.slice(0, 2));
      await enterOn(page, move.slice(2));
    });
  }
}

const type = (page: Page, line: string) => page.keyboard.type(`${line}\n`);

async function typeActions(page: Page, lines: string): Promise<void> {
  for (const line of lines.split(", ")) await acting(page, () => type(page, line));
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.getByRole("grid").waitFor();
}

test("chess is played to checkmate by keyboard alone, across a reload", async () => {
  const page = await openGame(visitor, { rules: "chess", clock: "5+0" });
  await tabTo(page, "e2");
  await enterOn(page, "g1");
  await hears(page, "The knight on g1 can go to f3 or h3.");
  await enterOn(page, "g3");
  await hears(page, "g1 to g3 is not a legal move.");
  await onBoard(page, "f2f3 e7e5");
  await keys(page, "p c");
  await hears(
    page,
    "Black: king e8; queen d8; rooks a8 and h8; bishops c8 and f8; knights b8 and g8; pawns a7, b7, c7, d7, e5,",
  );
  await hears(page, "White: 4 minutes");

  await reload(page);
  await tabTo(page, "Type a move");
  await type(page, "last");
  await hears(page, "Black plays pawn from e7 to e5.");
  await type(page, "g5");
  await hears(page, "“g5” is not legal here. The pawn on g2 can go to g3 or g4.");
  await typeActions(page, "g2g4, qh4");
  await hears(page, "Black plays queen from d8 to h4. Check.");
  await hears(page, "Black wins Checkmate");
  expect(await focused(page)).toBe("Type a move");
  expect(await viewOf(page)).toMatchObject({ result: "0-1", reason: "checkmate" });
});

test("Advanced Chess is played to checkmate by keyboard alone, across a reload", async () => {
  const page = await openGame(visitor, { rules: "advanced" });
  await keys(page, "b");
  await enterOn(page, "a2");
  expect(await focused(page)).toContain("a2, white Veteran");
  await tabTo(page, "Confirm");
  await acting(page, () => keys(page, "Enter"));
  await hears(page, "White chooses Veterans on a, c, d and e.");
  await keys(page, "/");
  await typeActions(page, "veterans cdef, e4, f6, Nf3, g5, Nxg5, a6, Qh5");
  await hears(page, "Check. Black has a Paladin on d8.");

  await reload(page);
  await keys(page, "b");
  const swap = (from: string, to: string) =>
    acting(page, async () => {
      await enterOn(page, from);
      await enterOn(page, to);
      await expect.poll(() => focused(page)).toContain("Select it");
      await keys(page, "ArrowRight Enter");
    });
  await swap("d8", "e8");
  await onBoard(page, "h5h3");
  await swap("e8", "d8");
  await onBoard(page, "g5e6");
  await hears(page, "Black plays Paladin on e8, changing places with the king.");
  await onBoard(page, "a6a5 h3h5");
  await hears(page, "White wins Checkmate");
  expect(await viewOf(page)).toMatchObject({ result: "1-0", reason: "checkmate" });
});

// On a small screen, where the piles are in a dialog and the field is out of sight.
test("Deck Chess is played to checkmate by keyboard alone, across a reload", async () => {
  const page = await openGame(visitor, { rules: "deck" }, { viewport: screens.smallPhone.viewport });
  await tabTo(page, "Show my hand");
  await keys(page, "Enter");
  await hears(page, "Your hand: ");
  await keys(page, "1");
  await hears(page, "Move a pawn.");
  await keys(page, "b");
  await onBoard(page, "e2e4 d2d4");
  await hears(page, "White plays Pawn: pawn from d2 to d4.");
  await keys(page, "h s");
  await hears(page, "1 action, 1 buy and 5 coins.");
  await hears(page, "Queen costs 5, 10 left.");
  await tabTo(page, "Buy");
  await keys(page, "Enter");
  await tabTo(page, "Queen, costs 5");
  await acting(page, () => keys(page, "Enter Enter"));
  await hears(page, "White buys Queen.");
  await hears(page, "Black's turn");

  await reload(page);
  await keys(page, "/");
  const turn = async (lines: string) => {
    await type(page, "show");
    await typeActions(page, lines);
  };
  await turn("f6, pawn g7g5, end");
  await type(page, "show");
  await type(page, "moves");
  await hears(page, "You can type: ");
  // The queen card comes round within two turns.
  if (!(await page.getByRole("log").innerText()).includes("The queen on d1 can go")) {
    await typeActions(page, "end");
    await turn("end");
    await type(page, "show");
  }
  await typeActions(page, "Qh5");
  await hears(page, "White plays Queen: queen from d1 to h5. Check.");
  await hears(page, "White wins Checkmate");
  expect(await viewOf(page)).toMatchObject({ result: "1-0", reason: "checkmate" });
});

test("a card's other forms, and a promotion, are chosen by keyboard", async () => {
  const page = await openGame(visitor, dealt({ bishop: 1, pawn: 1 }, "8/P6p/7k/8/8/8/8/4K3 w - - 0 1"));
  await tabTo(page, "Show my hand");
  await keys(page, "Enter");
  await hears(page, "Your hand: ");
  await enterOn(page, "a7");
  await enterOn(page, "a8");
  await expect.poll(() => focused(page)).toBe("Queen");
  await acting(page, () => keys(page, "ArrowRight Enter"));
  await hears(page, "pawn from a7 to a8, becoming a rook.");
  expect(await focused(page)).toBe("a8, white rook");

  await keys(page, "1");
  await tabTo(page, "Gain a card");
  await keys(page, "Enter");
  await tabTo(page, "Copper, costs 0", ".Supply-pile");
  await acting(page, () => keys(page, "ArrowRight Enter Enter"));
  await hears(page, "White plays Bishop to gain Pawn.");
});

test("a key works from the moment that a board appears, before it is painted", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await page.addInitScript(() => {
    new MutationObserver((_, watcher) => {
      if (!document.querySelector(".TypedMove input")) return;
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "/", bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  for (const address of [page.url(), "/learn/rook", "/analysis"]) {
    await page.goto(address);
    await page.locator(".TypedMove input").waitFor({ state: "attached" });
    expect.soft(await focused(page), address).toBe("Type a move");
  }
});
