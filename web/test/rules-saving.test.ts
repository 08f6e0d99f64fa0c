import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { SavedSet } from "../src/api/rules";
import { screens, snapshot, withSite } from "./harness";
import { button, codeOf, shows } from "./play";

const { visitor } = withSite();

const hill = (page: Page) => page.getByRole("checkbox", { name: "King of the hill" });

async function savedFiles(page: Page): Promise<string[]> {
  const { rule_sets }: { rule_sets: SavedSet[] } = await (await page.request.get("/api/v1/rules/saved")).json();
  return rule_sets.map(({ toml }) => toml.replace(/\s+/g, " ").trim());
}

async function save(page: Page): Promise<void> {
  await button(page, "Save").click();
  await button(page, "Saved").waitFor();
}

async function openSaved(): Promise<Page> {
  const page = await visitor("/rules/edit", screens.phone);
  await page.getByRole("textbox", { name: "Name" }).fill("Ours");
  await button(page, "Save").dblclick();
  await button(page, "Saved").waitFor();
  return page;
}

test("the editor says Saved only of rules that are", async () => {
  const page = await openSaved();
  await page.getByLabel("Another clock").fill("soon");
  await page.getByRole("alert").waitFor();
  await button(page, "Save").waitFor();
  await page.getByLabel("Another clock").fill("");
  await button(page, "Saved").waitFor();

  await page.route("**/rules/saved/*", (route) => route.abort());
  await hill(page).check();
  await button(page, "Save").click();
  await shows(page, "Not saved.");
  await page.unrouteAll();
  await save(page);
  expect(await savedFiles(page)).toEqual(['name = "Ours" base = "chess" [chess] hill = true']);

  await page.context().setOffline(true);
  await hill(page).uncheck();
  await page.getByRole("alert").waitFor();
  await button(page, "Save").waitFor();
});

test("a rulebook doesn't say Saved while the server has not answered", async () => {
  const page = await visitor("/r/deck");
  await page.route("**/rules/saved", () => undefined);
  await Promise.all([page.waitForRequest("**/rules/saved"), button(page, "Save").click()]);
  expect(await button(page, "Saved").count()).toBe(0);
});

test("an older tab erases nothing, by renaming or by saving, even after a reload", async () => {
  const page = await openSaved();
  const [older, library] = [await page.context().newPage(), await page.context().newPage()];
  await Promise.all([older.goto(page.url()), library.goto("/rules")]);
  await older.getByRole("checkbox", { name: "Castling" }).uncheck();
  await button(library, "More for Ours").click();
  await hill(page).check();
  await save(page);

  await button(library, "Rename").click();
  await library.getByRole("dialog").getByLabel("Name").fill("Hill");
  await library.keyboard.press("Enter");
  await button(library, "More for Hill").waitFor();

  await older.reload();
  await button(older, "Save").click();
  await button(older, "Load the newer").waitFor();
  await snapshot(older, "saving-stale");
  await button(older, "Load the newer").click();
  await expect.poll(() => hill(older).isChecked()).toBe(true);
  await older.goBack();
  await button(older, "Save").click();
  await button(older, "Save as a copy").click();
  await button(older, "Saved").waitFor();
  expect(await savedFiles(page)).toEqual([
    'name = "Ours (copy)" base = "chess" [chess] castling = false',
    'name = "Hill" base = "chess" [chess] hill = true',
  ]);
});

test("a set that is imported twice is one, and a second copy is another", async () => {
  const page = await visitor("/rules");
  for (const answer of ["Added", "already"]) {
    await button(page, "Import").click();
    await page.getByLabel("A link to house rules").fill('name = "Ours"');
    await button(page, "Open").click();
    await shows(page, answer);
    await button(page, "More for Ours").waitFor();
  }
  for (const name of ["Ours (copy)", "Ours (copy 2)"]) {
    await button(page, "More for Ours").click();
    await button(page, "Make a copy").click();
    await button(page, `More for ${name}`).waitFor();
  }
  expect(await savedFiles(page)).toHaveLength(3);
});

test("typed TOML with a bad line outlasts a reload and a switch, until it is discarded", async () => {
  const page = await visitor("/rules/edit#toml", screens.phone);
  const [file, text] = [page.getByLabel("Rule file"), 'name = "Long"\n[chess]\ncastlin = false'];
  await file.fill(text);
  await shows(page, "unknown key");
  await page.reload();
  await shows(page, "unknown key");
  await button(page, "Rules").click();
  await hill(page).check();
  await shows(page, "What differs");
  await snapshot(page, "saving-aside");
  await page.reload();
  await button(page, /^The text that you typed/).click();
  expect(await file.inputValue()).toBe(text);
  await snapshot(page, "saving-toml");
  await button(page, "Discard this text").click();
  await button(page, "Discard").click();
  await expect.poll(() => file.inputValue()).toContain("hill = true");
  await page.reload();
  expect(await file.inputValue()).toContain("hill = true");
});

test("a card gets the whole of the name that is typed, or keeps its own", async () => {
  const page = await visitor("/rules/edit?from=deck#cards", screens.phone);
  await button(page, "New card").click();
  await page.getByLabel("Card name").click();
  await page.getByLabel("Card name").selectText();
  await page.keyboard.type("king");
  await shows(page, "There is a King card already, so this one is still Herald.");
  await snapshot(page, "saving-card");
  await button(page, "Done").click();
  await button(page, "Edit the Herald card").click();
  await page.getByLabel("Card name").selectText();
  await page.keyboard.type("Läufer");
  await button(page, "Done").click();
  await shows(page, "A new card, Läufer.");
});

test("the print kit promises only what the start position gives", async () => {
  const page = await visitor("/rules");
  const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w - - 0 1";
  const advanced = { ranks: ["veteran", "lancer", "emperor"] };
  await page.goto(`/print/${await codeOf(page.url(), { base: "advanced", chess: { start }, advanced })}`);
  await shows(page, "This kit's 20 rank tokens");
  const text = await page.locator(".PrintPage-kit").textContent();
  expect(text).toContain("There is no castling");
  expect(text).toContain("No Veterans are chosen");
  expect(text).not.toMatch(/Champion|Before play White|two squares towards a rook/);
  expect(await page.getByRole("img", { name: "Emperor token" }).count()).toBe(0);
  await snapshot(page, "saving-print");
});
