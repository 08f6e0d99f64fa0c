import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Puzzle } from "../src/pages/puzzles/progress";
import { screens, snapshot, withSite } from "./harness";
import { button, clickSquares, openGame, post, promptShows, shows, square } from "./play";

const { visitor } = withSite();

const tree = async (page: Page) => (await page.locator(".MoveTree").innerText()).replace(/\s+/g, " ");
const played = (page: Page) => page.locator(".MoveTree .MoveRows-half > button").allInnerTexts();
const current = (page: Page) => page.locator('.MoveTree [aria-current="true"]');

async function play(page: Page, squares: string, san: string): Promise<void> {
  await page.locator('.StudyLayout-board[data-ready="true"]').waitFor();
  await clickSquares(page, squares);
  await current(page).filter({ hasText: san }).waitFor();
}

async function downloaded(page: Page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, /^Download/).click()]);
  return readFileSync(await file.path(), "utf8").replace(/\s+/g, " ");
}

async function review(page: Page, pgn: string): Promise<void> {
  await page.goto("/import");
  await page.getByRole("textbox").fill(pgn);
  await button(page, "Read the games").click();
  await button(page, "Review game 1").click();
  await page.locator('[data-reviewed="true"]').waitFor();
}

async function bottom(page: Page): Promise<string> {
  const top = async (name: string) => (await square(page, name).boundingBox())?.y ?? 0;
  return (await top("a1")) > (await top("a8")) ? "white" : "black";
}

const annotated = `[White "Ann"] {A trap.} 1. e4 {[%clk 0:05:00]} e5 $14 2. Nf3 +/- ({Also good is} 2. Bc4 -- 3. Qh5) f6!?
3. Nxe5 fxe5 4. Qh5+ {resigned} (4. Qh5+ g6 5. Qxe5+) 1-0`;

test("a review keeps an annotator's tree apart from the game, and the user's lines through a reload", async () => {
  const page = await visitor("/", screens.phone);
  await review(page, annotated);
  await expect.poll(() => tree(page)).toContain("resigned 4. Qh5+ g6 5. Qxe5+");
  expect(await tree(page)).toMatch(/^A trap. 1 e4 e5 \+= 2 Nf3 ± Also good is 2. Bc4 -- 3. Qh5 2 … f6 !\?/);
  expect(await played(page)).toHaveLength(7);

  await play(page, "e8e7", "Ke7");
  await page.waitForURL(/line=e8e7/);
  await page.reload();
  await current(page).filter({ hasText: "Ke7" }).waitFor();
  expect(await played(page)).toHaveLength(7);
  await snapshot(page, "study-review");
  const pgn = await downloaded(page);
  expect(pgn).toContain('[White "Ann"]');
  expect(pgn).toContain("{A trap.} 1. e4 {[%clk 0:05:00]} 1... e5 $14 2. Nf3 $16 ({Also good is} 2. Bc4 -- 3. Qh5)");
  expect(pgn).toContain("f6 $5 3. Nxe5 fxe5 4. Qh5+ {resigned} (4. Qh5+ g6 5. Qxe5+) (4. Qh5+ Ke7) 1-0");

  await review(page, annotated);
  await button(page, /Ke7/).last().waitFor();
  await expect.poll(() => tree(page)).toContain("Ke7");
});

test("a game is shown past a null move, and one that the released version held still opens", async () => {
  const page = await visitor();
  await review(page, "1. e4 -- 2. d4 d5 *");
  expect(await played(page)).toEqual(["e4", "--", "d4", "d5"]);
  await page.keyboard.press("ArrowLeft");
  await promptShows(page, "are not judged");

  const moves = [{ action: "e2e4", comment: "Best by test.", variations: [[{ action: "d2d4" }]] }];
  const held = JSON.stringify({ rules: "chess", actions: ["e2e4"], result: "1-0", moves });
  await page.evaluate((text) => sessionStorage.setItem("houserook.review.held-old", text), held);
  await page.goto("/review/held-old");
  await page.locator(".MoveTree-variation").waitFor();
  expect(await downloaded(page)).toContain("1. e4 {Best by test.} (1. d4) 1-0");
});

test("a game with cards is downloaded with a line that was tried in its review", async () => {
  const page = await openGame(visitor, { rules: "deck" });
  await post(page, "actions", { seq: 0, action: "end" });
  await post(page, "resign", {});
  await page.getByRole("link", { name: "Review" }).first().click();
  await page.locator('[data-reviewed="true"]').waitFor();
  await page.keyboard.press("Home");
  await promptShows(page, "The start");
  await play(page, "e2e4", "e4");
  await page.reload();
  expect(await downloaded(page)).toMatch(/\[Site "http.*<end>.*\(1\. <pawn e4>\).* (1-0|0-1)/);
});

test("two tabs of the analysis board keep each other's lines, until they are cleared", async () => {
  const page = await visitor("/analysis");
  const other = await page.context().newPage();
  await other.goto("/analysis");
  await play(page, "e2e4", "e4");
  await play(other, "d2d4", "d4");
  await play(page, "e7e5", "e5");
  await other.waitForURL(/line=d2d4$/);
  await other.reload();
  await current(other).filter({ hasText: "d4" }).waitFor();
  expect(await downloaded(other)).toContain("1. e4 (1. d4) 1... e5 *");
  await snapshot(other, "study-analysis");

  await button(other, "Make this the main line").click();
  await page.reload();
  await expect.poll(() => played(page)).toEqual(["d4"]);
  await button(page, "Clear the moves").click();
  await button(page, "Clear").click();
  await page.waitForURL(/rules=\w+$/);
  await page.reload();
  await shows(page, "No moves yet.");
});

test.for([
  ["QuotaExceededError", "no room for more lines"],
  ["SecurityError", "refuses to keep your lines"],
] as const)("storage that throws %s is said", async ([name, words]) => {
  const page = await visitor("/analysis", screens.phone);
  await page.evaluate(`Storage.prototype.setItem = () => { throw new DOMException("", "${name}") }; 0`);
  await play(page, "e2e4", "e4");
  expect((await page.getByRole("alert").getByText(words).boundingBox())?.y).toBeLessThan(700);
  await snapshot(page, `study-${name}`);
});

test.for([
  ["f2f3.e7e5.g2g4.d8h4", "0%"],
  ["e2e4.f7f6.d2d4.g7g5.d1h5", "100%"],
  ["g1f3.g8f6.f3g1.f6g8.g1f3.g8f6.f3g1.f6g8", "50%"],
])("after the ending of %s the bar shows %s", async ([line, share]) => {
  const page = await visitor(`/analysis#line=${line}`);
  await shows(page, "The game is over.");
  expect(await page.locator(".Lines-balance").getAttribute("style")).toContain(`--white: ${share}`);
});

test("a puzzle's hints outlast a reload, and Black keeps the near side into analysis and a game", async () => {
  const page = await visitor("/puzzles");
  const { puzzles }: { puzzles: Puzzle[] } = await (await page.request.get("/api/v1/puzzles/chess")).json();
  const place = puzzles.findIndex(({ fen, solution }) => fen.includes(" b ") && solution.join().length === 4);
  await page.goto(`/puzzles/chess/${place + 1}`);
  await button(page, "Hint").click();
  await page.reload();
  await promptShows(page, "Look at the piece");
  await clickSquares(page, puzzles[place]?.solution[0] ?? "");
  await promptShows(page, "Checkmate!");
  expect(await page.evaluate(() => localStorage.getItem("houserook.puzzles"))).toContain("helped");

  await page.getByRole("link", { name: "Analyse" }).click();
  await shows(page, "Analysis board");
  await page.keyboard.press("Home");
  await page.waitForURL(/at=0/);
  await page.reload();
  expect(await bottom(page)).toBe("black");
  for (const side of ["Black", "Both, at one device"]) {
    await button(page, "Play on from here").click();
    if (side !== "Black") await page.getByRole("radio", { name: side }).check();
    await button(page, "Start game").click();
    await page.locator('.GameLayout[data-ready="true"]').waitFor();
    expect(await bottom(page)).toBe("black");
    await page.goBack();
  }
});

test("the import page shows a warning beside a game that is whole", async () => {
  const page = await visitor("/import", screens.phone);
  await page.getByRole("textbox").fill("1. e4 e5 2. Nf3 (2. Nf4) Nc6 3. Bb5 a6 1-0");
  await button(page, "Read the games").click();
  expect(await page.locator(".GameRow-warning").innerText()).toMatch(/^Line 1: .*Nf4/);
  await snapshot(page, "study-import");
});
