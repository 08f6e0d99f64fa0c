import { expect, test } from "vitest";
import { screens, snapshot, violations, withSite } from "./harness";
import { button, clickSquares, move, myTurn, openGame, prompt, says, viewOf } from "./play";

const { visitor } = withSite();

test("the coach explains a refusal, warns of a blunder and notices a habit", async () => {
  const start = "4kr2/ppp3pp/8/8/8/8/PPP3PP/3QK2R w K - 0 1";
  const page = await openGame(visitor, { rules: { base: "chess", chess: { start } }, opponent: "computer", level: 1 });
  await button(page, "Coach").click();
  await page.getByLabel("Coach me").check();
  await page.keyboard.press("Escape");

  await clickSquares(page, "e1g1");
  await page.getByText("Your king would cross an attacked square").waitFor();

  await page.getByLabel("Type a move").fill("Rh5");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("h2").waitFor();

  await clickSquares(page, "d1d8");
  await page.getByText("could then take your queen on d8").waitFor();
  expect(await page.locator(".Diagram-arrow[data-tone=threat]").count()).toBe(1);
  expect(await violations(page)).toEqual([]);
  await snapshot(page, "coach-desktop");
  await button(page, "Think again").click();
  expect(await says(page, "d1")).toBe("d1, white queen");
  expect((await viewOf(page)).log).toEqual([]);

  await clickSquares(page, "d1d8");
  await button(page, "Play it anyway").click();
  await expect.poll(async () => (await viewOf(page)).log[0]?.action, { timeout: 20_000 }).toBe("d1d8");
});

test("the coach is switched on with a new game, and keeps out of games between people", async () => {
  const page = await visitor("/play?rules=deck", screens.phone);
  await page.getByLabel("Coach me").check();
  await button(page, "Start game").click();
  await myTurn(page);
  await clickSquares(page, "g1f3");
  await page.getByText("You hold no knight card").waitFor();
  await move(page, "e2e4");
  expect(await prompt(page)).toContain("Fight for the centre");
  await snapshot(page, "coach-phone");

  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/coach/") && asked.push(request.url()));
  const reply = await page.request.post("/api/v1/games", { data: { opponent: "here" } });
  await page.goto(`/g/${(await reply.json()).id}`);
  await clickSquares(page, "e2e5");
  await move(page, "e2e4");
  await button(page, "Menu").click();
  expect(await button(page, "Coach").count()).toBe(0);
  expect(asked).toEqual([]);
});

test("a coach that never answers doesn't hold the move", async () => {
  const page = await openGame(visitor, { rules: "chess", opponent: "computer", level: 1 });
  await button(page, "Coach").click();
  await page.getByLabel("Coach me").check();
  await page.keyboard.press("Escape");
  await page.route(/\/coach\//, () => undefined);
  await move(page, "e2e4");
  expect((await viewOf(page)).log[0]?.action).toBe("e2e4");
});
