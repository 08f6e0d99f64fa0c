/** Playing with pieces and ranks that a rule set declares. */

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { screens, snapshot, violations, withSite } from "./harness";
import {
  acting,
  actions,
  button,
  clickSquares,
  codeOf,
  inDialog,
  move,
  myTurn,
  openGame,
  openWithScriptedFriend,
  post,
  promptShows,
  says,
  shows,
  square,
} from "./play";

const { server, visitor } = withSite();

const wide = { viewport: { width: 1440, height: 900 } };
const amazon = { letter: "Z", moves: "QN", picture: "amazon" };
const note = (page: Page) => page.locator(".PieceInfo").innerText();
const drawn = (page: Page, name: string) => page.locator(`[data-at="${name}"]`);

async function type(page: Page, text: string): Promise<void> {
  await page.getByLabel("Type a move").fill(text);
  await page.keyboard.press("Enter");
}

test("a pawn promotes to an amazon, which is drawn in the game, the list of games and the review", async () => {
  const chess = { start: "3z3k/P7/8/8/8/8/8/K7 w - - 0 1", promote_to: "QRBNZ" };
  const page = await openGame(visitor, { rules: { base: "chess", chess, pieces: { amazon } } }, screens.phone);
  await clickSquares(page, "a7a8");
  const choices = page.getByRole("dialog", { name: "Promote to" }).getByRole("button");
  expect(await choices.allInnerTexts()).toEqual(["Amazon", "Queen", "Rook", "Bishop", "Knight"]);
  await snapshot(page, "invented-promotion");
  await acting(page, () => inDialog(page, "Amazon").click());
  await move(page, "h8h7 a8d8");
  expect(await says(page, "d8")).toBe("d8, white amazon");
  await page.getByRole("img", { name: "Has taken: amazon" }).waitFor();

  await post(page, "resign", {});
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator('.StudyLayout [data-at] [data-picture="amazon"]').first().waitFor();
  await page.goto("/");
  await page.locator('.YourGames-game [data-picture="amazon"]').waitFor();
  await snapshot(page, "invented-home");
});

test("any piece of knightmate is explained by touch, and a premove follows its declaration", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "knightmate" }, screens.phone);
  await friend.join("Bea");
  await promptShows(page, "Tap any piece");
  await square(page, "b8").tap();
  expect(await note(page)).toContain("Commoner. It moves or captures one square in any direction.");
  await snapshot(page, "invented-note");
  await button(page, "Show how it moves").tap();
  await page.getByRole("heading", { name: "Commoner" }).waitFor();
  await page.getByRole("radio", { name: "Royal knight" }).check();
  await shows(page, "leaping 2 squares one way and 1 to the side");
  await snapshot(page, "invented-guide");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");

  await move(page, "e2e4");
  await clickSquares(page, "e1f3");
  await friend.play("e7e5");
  await expect.poll(() => actions(page)).toEqual(["e2e4", "e7e5", "e1f3"]);
});

test("a second-tier rank is asked about, announced and explained by keyboard", async () => {
  const rules = {
    base: "advanced",
    chess: { start: "4k3/7p/8/8/4L3/8/1PVC4/4K3 w - - 0 1" },
    advanced: { declare: true },
    ranks: { marshal: { letter: "M", from: "lancer", adds: "F", earned: "check" } },
  };
  const page = await openGame(visitor, { rules }, wide);
  await square(page, "e4").hover();
  expect(await note(page)).toContain("Next rank: Marshal. Earned by: A Lancer that gives check");
  await clickSquares(page, "e4f6");
  await acting(page, () => inDialog(page, "Marshal").click());
  await shows(page, "White earns a Marshal");
  await shows(page, "White has a Marshal on f6.");
  expect(await drawn(page, "f6").locator("ellipse.Piece-rankToken").count()).toBe(2);
  await snapshot(page, "invented-rank");

  await page.keyboard.press("b");
  await square(page, "f6").focus();
  await page.keyboard.press("i");
  await page.getByRole("heading", { name: "Marshal" }).waitFor();
  await shows(page, "It has its highest rank.");
  await snapshot(page, "invented-guide-wide");
});

test("a card moves an added kind, whose letter a rank has in other games", async () => {
  const rules = {
    base: "deck",
    chess: { start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBNR w KQkq - 0 1" },
    pieces: { camel: { letter: "C", moves: "C" } },
    deck: {
      cards: { caravan: { cost: 3, moves: "C", pile: 5 } },
      starting_deck: { caravan: 1, copper: 2 },
      hand_size: 3,
    },
  };
  const page = await openGame(visitor, { rules }, screens.phone);
  await myTurn(page);
  await page
    .getByRole("img", { name: /^Caravan, costs 3. Move a camel\./ })
    .first()
    .waitFor();
  expect(await drawn(page, "b1").locator("text").textContent()).toBe("C");
  await snapshot(page, "invented-card");
  await move(page, "b1c4");
  expect(await actions(page)).toContain("caravan b1c4");
});

test("changed letters are drawn and typed, and a title stays text", async () => {
  const title = "<img src=x>{a}'s";
  const pieces = { knight: { letter: "X", title }, king: { letter: "N" } };
  const page = await openGame(visitor, { rules: { base: "chess", chess: { promote_to: "QRBX" }, pieces } }, wide);
  expect(await drawn(page, "e1").locator("use").getAttribute("href")).toBe("#piece-wk");
  await acting(page, () => type(page, "xf3"));
  expect(await says(page, "f3")).toBe(`f3, white ${title}`);
  await type(page, "info f3");
  await shows(page, `${title}. It moves or captures by leaping`);
  await type(page, "info");
  await page.getByRole("radio", { name: title }).check();
  await page.getByRole("heading", { name: title }).waitFor();
  expect(await page.locator('img[src="x"]').count()).toBe(0);
});

test("the print kit has cut-outs and stand-ins for added pieces, and tokens for added ranks", async () => {
  const page = await visitor(`/print/${await codeOf(server.url, "amazon")}`, wide);
  await shows(page, "the set's queen, which this start leaves over");
  expect(await page.getByRole("img", { name: "Cut-out: black amazon" }).count()).toBe(2);
  await snapshot(page, "invented-print");
  await page.goto(`/print/${await codeOf(server.url, "advanced-heroes")}`);
  await page.getByRole("img", { name: "Marshal token" }).first().waitFor();
});

test("a companion table shows an added kind in the setup, and its card names it", async () => {
  const code = await codeOf(server.url, {
    base: "deck",
    chess: { start: "rnbzkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBZKBNR w KQkq - 0 1" },
    pieces: { amazon },
    deck: { cards: { raid: { cost: 3, moves: "Z", pile: 5 } }, starting_deck: { raid: 1, copper: 2 }, hand_size: 3 },
  });
  const tap = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).last().tap();
  const white = await visitor(`/companion?rules=${code}`, screens.phone);
  await tap(white, "Open a table");
  await white.getByRole("radio", { name: "White" }).check();
  await tap(white, "Invite");
  const black = await visitor(await white.getByRole("textbox", { name: "Invitation" }).inputValue(), screens.phone);
  await tap(black, "Take your seat");
  await white.locator('[data-picture="amazon"]').first().waitFor();
  await snapshot(white, "invented-companion-setup");
  await tap(white, "Deal the cards");
  await tap(white, /^Raid.*Can be played/);
  await tap(white, "Move an amazon");
  await shows(black, "White played Raid to move an amazon.");
  await snapshot(black, "invented-companion");
});
