import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Preset } from "../src/api/rules";
import { gallery } from "../src/pages/home/presets";
import { screens, snapshot, transferred, violations, withSite } from "./harness";
import { button, codeOf, myTurn, says, shows, square, viewOf } from "./play";

const { server, visitor } = withSite();

async function expectToml(page: Page, toml: string): Promise<void> {
  await button(page, "TOML").click();
  await expect.poll(() => page.getByLabel("Rule file").inputValue()).toBe(`base = "chess"\n${toml}\n`);
}

test("every preset has its place on the home page, with a picture and a sentence, in under 170 KB", async () => {
  const page = await visitor();
  await button(page, "The Pawn Game").waitFor();
  const { presets }: { presets: Preset[] } = await (await page.request.get("/api/v1/rules/presets")).json();
  const tiles = await page.locator("main li:has(button)").evaluateAll((all) =>
    all.map((tile) => ({
      title: tile.querySelector("button")?.textContent,
      sentence: tile.querySelector("p")?.textContent,
      pictured: !!tile.querySelector("svg"),
    })),
  );
  expect(tiles.map(({ title }) => title).sort()).toEqual(presets.map(({ title }) => title).sort());
  for (const tile of tiles)
    expect(tile).toMatchObject({ sentence: expect.stringMatching(/^.{15,70}\.$/), pictured: true });
  expect(
    gallery
      .flatMap((group) => group.tiles)
      .filter(([name, title]) => !presets.some((p) => p.name === name && p.title === title)),
  ).toEqual([]);
  expect(await transferred(page)).toBeLessThan(170_000);
});

test("a new game takes time odds, and another clock drops those of a rule set", async () => {
  const page = await visitor("/play?rules=gardner");
  await page.getByRole("radio", { name: "5+3" }).check();
  await page.getByRole("checkbox", { name: "Time odds" }).check();
  await page.getByLabel("Black's minutes").fill("1");
  await button(page, "Start game").click();
  await myTurn(page);
  expect((await viewOf(page)).rules).toMatchObject({ clock: "5+3", clock_black: "1+3" });

  await page.goto(`/play?rules=${await codeOf(server.url, 'clock = "5+3"\nclock_black = "2+0"')}`);
  await expect.poll(() => page.getByLabel("Black's minutes").inputValue()).toBe("2");
  await page.getByRole("radio", { name: "3+2" }).check();
  await button(page, "Start game").click();
  await myTurn(page);
  const { clock, clock_black } = (await viewOf(page)).rules;
  expect([clock, clock_black || ""]).toEqual(["3+2", ""]);
});

test("the editor finds a rule, offers the goal that it needs, and sets turns and holes", async () => {
  const page = await visitor("/rules/edit", screens.phone);
  const search = page.getByRole("searchbox");
  await search.fill("crazyhouse");
  await expect
    .poll(() => page.locator("[data-rule]").evaluateAll((all) => all.map((row) => row.dataset.rule)))
    .toEqual(["chess.drops"]);
  await search.fill("fog");
  await page.getByRole("checkbox", { name: "Fog" }).check();
  const remedy = button(page, "Change “You win by” to “Capturing the king”");
  await remedy.waitFor();
  expect(await violations(page)).toEqual([]);
  await remedy.click();
  await search.fill("each turn");
  await button(page, "Add a turn").click();
  await button(page, "Moves in turn 2: more").click();
  await search.fill("holes");
  await button(page, "Choose on the board").click();
  for (const name of ["d4", "e2"]) await square(page, name).tap();
  await snapshot(page, "holes-phone");
  await button(page, "Done").click();
  await search.fill("zebra");
  await shows(page, "No rule of Chess matches “zebra”.");
  await expectToml(page, '\n[chess]\ngoal = "capture-king"\nturns = [1, 2]\nfog = true\nholes = ["d4"]');
});

test("the board editor makes a small board with a hole, two kings and a pocket", async () => {
  const code = await codeOf(server.url, '[chess]\ngoal = "capture-all"\ndrops = true');
  const page = await visitor(`/rules/edit?from=${code}#board`);
  await page.getByRole("group", { name: "Files" }).getByLabel("5").check();
  await page.getByRole("group", { name: "Rows" }).getByLabel("6").check();
  await page.getByRole("checkbox", { name: "A tap makes or fills a hole" }).check();
  await square(page, "c3").click();
  await expect.poll(() => says(page, "c3")).toContain("hole");
  await button(page, "Place a white king").click();
  await square(page, "a3").click();
  await button(page, "White knight in the pocket: more").click();
  await expectToml(
    page,
    '\n[chess]\nstart = "rnbqk/ppppp/5/K4/PPPPP/RNBQK[N] w - - 0 1"\ngoal = "capture-all"\ndrops = true\nholes = ["c3"]',
  );
});

test("the kit has the board, the pockets and the markers that the rules need", async () => {
  const rules =
    '[chess]\nstart = "rnbqk/ppppp/5/PPPPP/RNBQK w"\ngoal = "capture-king"\nholes = ["c3"]\nduck = true\ndrops = true\nfog = true';
  const page = await visitor(`/print/${await codeOf(server.url, rules)}`);
  await button(page, "Print 5 pages").waitFor();
  await shows(page, "Fog can't be played on one board");
  for (const name of ["The board", "Pockets"])
    expect(await page.locator(`section[aria-label="${name}"]`).count()).toBe(1);
  for (const name of ["Duck", "Hole"]) expect(await page.locator(`[aria-label="Cut-out: ${name}"]`).count()).toBe(1);
});

test("the clock takes a rule set's time odds", async () => {
  const page = await visitor(`/companion?rules=${await codeOf(server.url, 'clock = "5+3"\nclock_black = "1+0"')}`);
  await page.getByRole("link", { name: "Open the clock" }).click();
  await expect
    .poll(() => page.locator(".ClockPage-face").allInnerTexts())
    .toEqual([expect.stringMatching(/White.*5:00/s), expect.stringMatching(/Black.*1:00/s)]);
});
