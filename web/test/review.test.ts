import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Puzzle } from "../src/pages/puzzles/progress";
import { screens, withSite } from "./harness";
import { button, clickSquares, openGame, post, prompt, promptShows, says } from "./play";

const { visitor } = withSite();

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function move(page: Page, squares: string): Promise<void> {
  await page.locator('.StudyLayout-board[data-ready="true"]').waitFor();
  await clickSquares(page, squares);
}

test("a finished game shows its blunder and the better move, and plays on from there", async () => {
  const page = await openGame(visitor, {}, screens.phone);
  for (const [seq, action] of "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7".split(" ").entries()) {
    await post(page, "actions", { seq, action });
  }
  await link(page, "Review").click();
  await page.locator('[data-reviewed="true"]').waitFor();
  await button(page, /Black's next blunder/).click();
  await promptShows(page, "A blunder");
  expect(await prompt(page)).toMatch(/3… Nf6.*to 0%. Better: (g6|Qe7|Qf6|Nh6)/s);
  await page.waitForURL(/#at=6$/);
  await page.reload();
  await page.locator('[data-reviewed="true"]').waitFor();
  await promptShows(page, "A blunder");

  await button(page, "Show the figures as a table").click();
  expect(await page.locator(".Summary-figures tbody tr").count()).toBe(7);
  await page.keyboard.press("Escape");
  await button(page, "Show better").click();
  await promptShows(page, "White's move");
  await button(page, "Play on from here").click();
  await button(page, "Start game").click();
  await page.locator('.GameLayout[data-ready="true"]').waitFor();
  expect([await says(page, "h5"), await says(page, "g8")]).toEqual(["h5, white queen", "g8, black knight"]);
});

test("an imported game opens with its comments and variations", async () => {
  const page = await visitor("/import");
  await page.getByRole("textbox").fill("1. e4 {The <b>usual</b>.} e5 (1... c5!? 2. Nf3 (2. c3) d6) 2. Nf3 1-0");
  await button(page, "Read the games").click();
  await button(page, "Review game 1").click();
  await page.locator(".MoveTree-variation .MoveTree-variation .MoveRows-move").click();
  await promptShows(page, "Black's move");
  expect(await says(page, "c3")).toBe("c3, white pawn");
  expect(await page.locator(".MoveTree-comment").innerText()).toBe("The <b>usual</b>.");
});

test("the analysis board takes a position, finds its mate, and keeps its line over a reload", async () => {
  const page = await visitor("/analysis");
  await button(page, "Set rules and position").click();
  await page.getByRole("textbox", { name: /FEN/ }).fill("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1");
  await button(page, "Analyse this position").click();
  await page.locator(".Lines li", { hasText: "Ra8#" }).waitFor();
  await move(page, "a1a7");
  await promptShows(page, "Black's move");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("log").getByText("The start.").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("Ra8\n");
  await promptShows(page, "White wins");
  expect(await page.locator(".MoveTree-variation").innerText()).toContain("Ra8#");
  await page.waitForURL(/line=a1a8$/);
  await page.reload();
  await promptShows(page, "White wins");
  expect(await page.locator(".MoveTree-variation").innerText()).toContain("Ra8#");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/line=a1a7&at=0$/);
  await page.reload();
  await promptShows(page, "White's move");
  expect(await says(page, "a1")).toBe("a1, white rook");
});

test.for(["smallPhone", "phone", "landscape"] as const)(
  "on a %s, analysis with cards shows the board, the hand to play and its buttons without scrolling",
  async (screen) => {
    const page = await visitor("/analysis?rules=deck", screens[screen]);
    await page.locator('.StudyLayout-board[data-ready="true"]').waitFor();
    const edges = (selector: string) =>
      page.locator(selector).evaluate((part) => part.getBoundingClientRect().toJSON());
    const steps = await edges(".Controls-steps");
    for (const selector of [".Board", ".Hands-active .Hand li:first-child", ".ActionRow"]) {
      const { top, bottom, right } = await edges(selector);
      expect(top, selector).toBeGreaterThanOrEqual(0);
      expect(bottom, selector).toBeLessThanOrEqual(right > steps.left ? steps.top : steps.bottom);
    }
  },
);

test("a puzzle of each game is solved on the board, and remembered", async () => {
  const page = await visitor("/puzzles");
  for (const game of ["chess", "advanced", "deck"]) {
    const { puzzles }: { puzzles: Puzzle[] } = await (await page.request.get(`/api/v1/puzzles/${game}`)).json();
    const place = puzzles.findIndex(
      ({ length, solution }) => length === 2 && solution.every((a) => /\d[a-h]\d$/.test(a)),
    );
    await page.goto(`/puzzles/${game}/${place + 1}`);
    const own = puzzles[place]?.solution.filter((_, i) => game === "deck" || i % 2 === 0) ?? [];
    for (const action of own) await move(page, action.slice(-4));
    await promptShows(page, "Checkmate!");
    await page.reload();
    await page.getByText(/^1 of/).last().click();
    await link(page, `Puzzle ${place + 1}, solved`).waitFor();
  }
});
