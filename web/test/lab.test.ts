import { expect, test } from "vitest";
import { screens, snapshot, withSite } from "./harness";

const { server, visitor } = withSite();

test("a designer runs a report from the editor, shares it, and opens a sample game", async () => {
  const page = await visitor("/rules/edit?from=three-check");
  await page.getByRole("button", { name: /lab/i }).click();
  await page.getByRole("radio", { name: "100", exact: true }).check();
  await page.getByText("Level 3, seed 1").click();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await page.getByRole("button", { name: "Run the report" }).click();

  await page.getByRole("heading", { name: "What the lab found" }).waitFor();
  expect(await page.getByRole("listitem").first().innerText()).toMatch(/White scores \d+% \(\d+ to \d+, 100 games\)/);
  await page.getByRole("figure", { name: "Length" }).getByText("The figures").click();
  expect(await page.getByRole("figure", { name: "Length" }).getByRole("row").count()).toBeGreaterThan(3);

  const friend = await visitor(page.url(), screens.phone);
  await friend.getByRole("heading", { name: "Three-check", level: 1 }).waitFor();
  expect(await friend.getByRole("button", { name: "Delete this report" }).count()).toBe(0);

  await friend.locator(".Samples-samples button").first().click();
  await friend.getByRole("heading", { name: "Review" }).waitFor();
  expect(await friend.locator(".MoveTree .MoveRows-move").count()).toBeGreaterThan(3);
});

test("the first click after a refused value is corrected starts the run", async () => {
  const page = await visitor("/lab?rules=advanced&kind=sweep", { viewport: { width: 1440, height: 1200 } });
  const start = page.getByRole("button", { name: "Sweep it" });
  await page.getByLabel("Its values").fill("0..99");
  await start.click();
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Its values").selectText();
  await page.keyboard.type("0..1");
  await start.click({ delay: 50 });
  await page.getByRole("button", { name: "Stop" }).click();
});

test("a sweep goes on through a restart, and keeps its games when it is stopped", async () => {
  const page = await visitor("/lab?rules=advanced&kind=sweep", screens.phone);
  await page.getByLabel("Its values").fill("0..99");
  await page.getByRole("button", { name: "Sweep it" }).click();
  expect(await page.getByRole("alert").innerText()).toContain("up to 16 values");
  await page.getByLabel("Its values").fill("0..8");
  await page.getByRole("radio", { name: "600" }).check();
  await page.getByRole("button", { name: "Sweep it" }).click();

  const played = async () => Number.parseInt((await page.getByText(/games played/).innerText()).replace(",", ""), 10);
  await played();
  await server.stop();
  await page.getByText("Waiting for the server").waitFor();
  await server.start();
  const before = await played();
  await expect.poll(played).toBeGreaterThan(before);

  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByText("This run was stopped early").waitFor();
  await page.getByRole("figure", { name: "White's score" }).waitFor();
  await page.getByRole("link", { name: "Playtest lab" }).click();
  await page.getByRole("link", { name: /Opening Veterans/ }).click();
  await page.getByRole("button", { name: "Delete this report" }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await page.getByText("None yet").waitFor();
});

test("a sweep starts on the row of a designer's own rank", async () => {
  const page = await visitor("/lab?rules=advanced-heroes&kind=sweep", screens.phone);
  expect(await page.getByLabel("The rule to sweep").inputValue()).toBe("ranks.hero.row");
  await page.getByLabel("Its values").fill("5..7");
  await page.getByRole("button", { name: "Sweep it" }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("heading", { name: /Hero/, level: 1 }).waitFor();
});

test("a report says that a new card is too strong, and what it should cost", async () => {
  const page = await visitor("/lab?rules=deck");
  expect(await page.getByRole("radio", { name: "Until settled" }).isChecked()).toBe(true);
  await page.getByText("Level 4, seed 1").waitFor();
  await snapshot(page, "lab-form");

  const dragon = { cost: 2, effects: [{ move: "any" }, { draw: 2 }, { actions: 2 }] };
  const data = { rules: { base: "deck", deck: { cards: { dragon } } }, games: 40, seconds: 10, level: 2 };
  const run = await (await page.request.post("/api/v1/lab/runs", { data })).json();
  for (const [name, screen] of Object.entries({ desktop: screens.desktop, phone: screens.phone })) {
    const reader = await visitor(`/lab/${run.id}`, screen);
    await reader.getByRole("heading", { name: "What the lab found" }).waitFor({ timeout: 90_000 });
    await reader.getByText(/The dragon card is too strong for its cost: try a cost of \d+ instead of 2/).waitFor();
    await reader.getByRole("figure", { name: "What is new, with and without" }).getByText("too strong").waitFor();
    await snapshot(reader, `lab-worth-${name}`);
    await reader.getByRole("heading", { name: "The Dragon card" }).evaluate((heading) => heading.scrollIntoView());
    expect(await reader.getByRole("term").filter({ hasText: "Suggested cost" }).count()).toBe(1);
    await snapshot(reader, `lab-card-${name}`);
  }
}, 120_000);
