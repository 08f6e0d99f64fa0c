import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { scripts } from "./games";
import { screens, withSite } from "./harness";
import { button, myTurn, prompt, square, startGame, viewOf } from "./play";

const { visitor } = withSite();

const results = { white: "1-0", black: "0-1" };

const pieces = (page: Page) =>
  page.locator("[data-square]").evaluateAll((all) => all.map((one) => one.ariaLabel).sort());

test.for(Object.entries(scripts))("%s is played by invitation, with a spell offline", async ([game, script]) => {
  const white = await visitor();
  await startGame(white, game, "Friend by link", "White", "10+5");
  const black = await visitor(await white.getByLabel("Invitation link", { exact: true }).inputValue(), screens.phone);
  await black.getByRole("heading", { name: `How ${game} goes` }).waitFor();
  await black.getByLabel("Your nickname").fill("Bea");
  await button(black, "Accept and play").click();
  await square(black, "e2").waitFor();

  await script.play(white, black, async (whitesTurn) => {
    await myTurn(white);
    await expect.poll(() => pieces(black)).toEqual(await pieces(white));
    const before = await pieces(black);
    await black.context().setOffline(true);
    await expect.poll(() => prompt(black)).toContain("Reconnecting");
    await whitesTurn();
    expect(await pieces(black)).toEqual(before);
    await black.context().setOffline(false);
    await expect.poll(() => pieces(black)).toEqual(await pieces(white));
  });

  const [winner, loser] = script.winner === "white" ? [white, black] : [black, white];
  await expect.poll(() => prompt(winner)).toMatch(/^You win\s+Checkmate/);
  await expect.poll(() => prompt(loser)).toMatch(/^(Bea|White) wins\s+Checkmate: your king/);
  expect(await viewOf(black)).toMatchObject({ result: results[script.winner], reason: "checkmate" });
});
