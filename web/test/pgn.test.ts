import { expect, test } from "vitest";
import { screens, withSite } from "./harness";
import { button, openGame, post } from "./play";

const { visitor } = withSite();

const club = `Games from the club night
[Event "Club night"] [White "José <b>Ruiz</b>"] [Black "Ann"] [Date "2024.05.??"]
1. e4 {The usual.} e5 (1... c5!? {Sharper.} 2. Nf3) 2. Qh5?! Nc6 3. Bc4 Nf6?? 4. Qxf7# 1-0

[White "Ben"] [Black "Cy"]
1. d4 d5
2. Ke3 0-1

[Variant "Bughouse"]
1. e4 *`;

test("a file's games are listed, each fault with its line and cause", async () => {
  const page = await visitor("/import", screens.phone);
  const file = { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(club, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("heading", { name: "3 games in club.pgn, 2 with a fault" }).waitFor();
  const [sound, illegal, foreign] = await page.locator(".GameRow").allInnerTexts();
  expect(sound).toContain("José <b>Ruiz</b> – Ann");
  expect(illegal).toContain('Line 7: illegal move "2. Ke3"');
  expect(foreign).toContain('Line 9: the Variant tag: unknown variant "Bughouse"');
});

test("a finished game of Deck Chess is downloaded, and comes back by pasting", async () => {
  const page = await openGame(visitor, { rules: "deck-suits" });
  await post(page, "actions", { seq: 0, action: "pawn e2e4" });
  await post(page, "resign", {});
  await page.reload();
  await button(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /Download the game/).click()]);
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(text).toMatch(/<shuffle (pawn|copper) .*1\. <pawn e4> 0-1/s);

  await page.goto("/import");
  await page.getByRole("textbox").fill("Dear Ann");
  await button(page, "Read the games").click();
  expect(await page.getByRole("alert").innerText()).toContain("There is no game here");
  await page.getByRole("textbox").fill(text);
  await button(page, "Read the games").click();
  expect(await page.locator(".GameRow").innerText()).toContain("Deck Chess with Suits");
});

test("a game of crazyhouse, as lichess writes it, opens with its pockets", async () => {
  const page = await visitor("/import", screens.phone);
  const text = '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxa2 4. Rxa2 @e4 *';
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "zh.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(page, "Review game 1").click();
  await page.getByRole("button", { name: "White queen in the pocket: 1" }).waitFor();
  expect(await page.locator('[data-square="e4"]').getAttribute("aria-label")).toBe("e4, black pawn");
});
