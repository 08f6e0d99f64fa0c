import { expect, test } from "vitest";
import { transferred, withSite } from "./harness";
import { button, myTurn, viewOf } from "./play";

const { visitor } = withSite();

test("two clicks start a game against the computer, on a page of under 150 KB", async () => {
  const page = await visitor();
  await button(page, "Deck Chess").click();
  await button(page, "Start game").click();
  await myTurn(page);
  expect(await viewOf(page)).toMatchObject({ opponent: "computer", seat: "white", rules: { base: "deck" } });

  const newcomer = await visitor(page.url());
  await newcomer.locator(".Board").waitFor();
  const bytes = await transferred(newcomer);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(150_000);
});

test("the setup's choices reach the game", async () => {
  const page = await visitor();
  await page.getByRole("button", { name: "Chess960" }).click();
  for (const name of ["2", "Black", "Other"]) await page.getByRole("radio", { name, exact: true }).check();
  await page.getByLabel("Minutes each").fill("7");
  await button(page, "Start game").click();
  await myTurn(page);
  expect(await viewOf(page)).toMatchObject({
    seat: "black",
    players: { white: { level: 2 } },
    rules: { clock: "7+10", chess: { start: "chess960" } },
  });
});

test.for([
  ["/nowhere", "There is no such page"],
  ["/g/nothing", "There is no such game"],
  ["/join/nothing#x", "This invitation isn't valid"],
])("%s says what is wrong", async ([address, heading]) => {
  const page = await visitor(address);
  await expect.poll(() => page.getByRole("heading", { level: 1 }).innerText()).toBe(heading);
});
