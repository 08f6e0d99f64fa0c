import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { Server, screens, withSite } from "./harness";
import { button, move, says, square, viewOf } from "./play";

const { server, visitor } = withSite();

function decode(picture: Buffer): string {
  const { data, width, height } = PNG.sync.read(picture);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data ?? "";
}

/** Reads the QR code as a friend's camera would: from a picture of the whole screen. */
async function scanScreen(page: Page): Promise<string> {
  await button(page, "Share").click();
  await page.getByRole("img", { name: /^QR code/ }).evaluate((image: HTMLImageElement) => image.decode());
  return decode(await page.screenshot());
}

test("rules made on one server are scanned, opened on an empty one, and played there", async () => {
  const author = await visitor("/rules/edit", screens.phone);
  await author.getByRole("radio", { name: "Deck Chess", exact: true }).check();
  await button(author, "Most moves in a turn: more").click();
  await button(author, "Cards").click();
  await button(author, "Edit the Pawn card").click();
  await author.getByRole("checkbox", { name: "Knight" }).check();
  await author.getByRole("dialog").getByRole("img", { name: "Move a pawn or knight" }).waitFor();
  await button(author, "Done").click();
  const link = await scanScreen(author);
  expect(link).toBe(await author.getByLabel("Link to these rules").inputValue());
  expect(link.length).toBeLessThan(200);

  const other = await new Server().start();
  onTestFinished(() => other.remove());
  const friend = await visitor(link.replace(server.url, other.url), { ...screens.phone, baseURL: other.url });
  await expect
    .poll(() => friend.locator(".RulebookPage-differences li").allInnerTexts())
    .toEqual(["A turn has at most 1 move.", "The pawn card can move a pawn or knight."]);
  await button(friend, /^Play these rules/).click();
  await square(friend, "g1").waitFor();

  // The first hand has no knight card, so in plain Deck Chess no knight could move.
  await move(friend, "g1f3");
  expect(await says(friend, "f3")).toContain("white knight");
  const view = await viewOf(friend);
  expect(friend.url()).toContain(other.url);
  expect(view.cards?.white.played).toEqual(["pawn"]);
  expect(view.cards?.frozen).toBe(true);
});

test("rules too long to scan get a short link, and the code downloads", async () => {
  const notes = Array.from({ length: 130 }, (_, i) => ((i + 7) ** 4).toString(36)).join(" ");
  const page = await visitor("/rules/edit");
  await page.getByRole("textbox", { name: "Table customs" }).fill(notes);
  const link = await scanScreen(page);
  expect(link).toMatch(/\/s\/\w+$/);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "PNG" }).click(),
  ]);
  expect(decode(readFileSync(await download.path()))).toBe(link);
  expect(await (await visitor(link)).locator(".RulebookPage-customs").innerText()).toBe(notes);
});

test("a link that was cut off is refused, not misread", async () => {
  const page = await visitor("/r/1aiaegtlfmfzxk4tfmqqeizldnmqeg2dfonzroax7");
  await page.getByText("This link is damaged or cut off").waitFor();
  expect(await page.getByRole("link", { name: "Edit a copy" }).count()).toBe(0);
});

test("the library keeps, renames, copies, exports, imports and deletes", async () => {
  const name = "<b>Friday</b> & co";
  const page = await visitor("/rules/edit?from=advanced-deck", screens.smallPhone);
  await page.getByRole("checkbox", { name: "King of the hill" }).check();
  await button(page, "Save").click();
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
  await button(page, "Saved").waitFor();
  await page.getByRole("checkbox", { name: "Suits" }).check();
  await button(page, "Save").click();
  await button(page, "Saved").waitFor();

  await button(page, "All pages").click();
  await page.getByRole("link", { name: /^Rules/ }).click();
  const titles = () => page.getByRole("region", { name: "Your rule sets" }).locator("h3").allInnerTexts();
  const choose = async (title: string, action: string) => {
    await button(page, `More for ${title}`).click();
    await button(page, action).click();
  };
  await expect.poll(titles).toEqual([name]);

  await choose(name, "Make a copy");
  await choose(`${name} (copy)`, "Rename");
  await page.getByRole("dialog").getByLabel("Name").fill("Café");
  await page.keyboard.press("Enter");
  await expect.poll(titles).toEqual(["Café", name]);

  const [download] = await Promise.all([page.waitForEvent("download"), choose("Café", "Export as TOML")]);
  const toml = readFileSync(await download.path(), "utf8");
  expect(toml).toBe('name = "Café"\nbase = "advanced-deck"\n\n[chess]\nhill = true\n\n[deck]\nsuits = true\n');
  await button(page, "Delete").click();
  await page.getByRole("dialog", { name: "Delete Café?" }).getByRole("button", { name: "Delete" }).click();
  await expect.poll(titles).toEqual([name]);

  await button(page, "Import").click();
  const file = (text: string) => ({
    name: "rules.toml",
    mimeType: "",
    buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
  });
  await page.locator("input[type=file]").setInputFiles(file(toml.replace("suits", "suts")));
  await page.getByText('Line 8: deck.suts: unknown key (did you mean "suits"?)').waitFor();
  await page.locator("input[type=file]").setInputFiles(file(toml));
  await expect.poll(titles).toEqual(["Café", name]);

  await page.getByRole("link", { name }).click();
  await page.getByRole("heading", { name, level: 1 }).waitFor();
});
