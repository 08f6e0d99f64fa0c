import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { tags } from "../src/i18n/language";
import { faultsOfFit } from "./fit";
import { screens, violations, withSite } from "./harness";
import { misfits } from "./inspect";
import { button, clickSquares, inDialog, openGame, postAs, promptShows, says, shows, square } from "./play";

const { visitor } = withSite();

const reading = (locale: string, screen: keyof typeof screens = "desktop") => ({ ...screens[screen], locale });
const languageOf = (page: Page) => page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);

/** The languages of which a page has fetched any words. */
async function fetched(page: Page): Promise<string[]> {
  const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(names.flatMap((name) => /\/words\/([^/]+)\//.exec(name)?.[1] ?? []))];
}

test("the browser's language is the default, Settings changes it for good, and a page fetches only one", async () => {
  const page = await visitor("/", reading("es-MX"));
  await shows(page, "Ajedrez, con las reglas de tu casa");
  expect([await languageOf(page), await fetched(page)]).toEqual([["es", "ltr"], ["es"]]);

  await button(page, "Ajustes").click();
  await shows(page, "los tradujo un modelo de lenguaje");
  await page.getByRole("combobox").selectOption({ label: "Українська" });
  await shows(page, "Шахи за вашими правилами");
  await page.goto("/learn/rook");
  await shows(page, "Підіть на зірку.");
  expect([await languageOf(page), await fetched(page), await page.title()]).toEqual([
    ["uk", "ltr"],
    ["uk"],
    "Тура · Houserook",
  ]);

  await page.goto("/");
  await button(page, "Налаштування").click();
  await page.getByRole("combobox").selectOption({ label: "Як у браузері" });
  await shows(page, "Ajedrez, con las reglas de tu casa");
});

test("two players read one game in two languages, and Arabic leaves the board as it is", async () => {
  const white = await visitor("/healthz", reading("de"));
  const game = { rules: "chess", opponent: "friend", colour: "white", name: "Ada" };
  const { id, invite } = await postAs(white, "/api/v1/games", game);
  await white.goto(`/g/${id}`);
  const black = await visitor(`/join/${id}#${invite}`, reading("ar"));
  await button(black, "اقبل والعب").click();
  await promptShows(white, "Du bist am Zug");
  await clickSquares(white, "g1f3");
  await promptShows(white, "Du spielst: Springer von g1 nach f3.");
  await promptShows(black, "نقلتك");

  expect([await says(white, "d1"), await says(white, "a8")]).toEqual(["d1, weiße Dame", "a8, schwarzer Turm"]);
  expect((await says(black, "f3"))?.replace(/\p{Cf}/gu, "")).toBe("f3، حصان أبيض");
  expect(await languageOf(black)).toEqual(["ar", "rtl"]);
  const leftOf = async (name: string) => (await square(black, name).boundingBox())?.x ?? 0;
  expect(await leftOf("h8")).toBeLessThan(await leftOf("a8"));
  await clickSquares(black, "e7e5");
  await promptShows(white, "Bauer von e7 nach e5");
  expect(await violations(black)).toEqual([]);
});

test("moves are shown with figurines, while the file keeps English letters", async () => {
  const actions = "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1".split(" ");
  const page = await openGame(visitor, { rules: "chess", actions });
  const moves = page.locator(".MoveRows-move");
  expect(await moves.first().innerText()).toBe("Nf3");
  await page.evaluate(() => localStorage.setItem("houserook.figurines", "true"));
  await page.reload();
  await moves.first().getByRole("img", { name: "knight" }).waitFor();
  expect([await moves.first().innerText(), await moves.last().innerText()]).toEqual(["f3", "O-O"]);

  await button(page, "Share").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the game (PGN)").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("1. Nf3 Nf6");
});

test("a piece and a card are named in other scripts, and reach the print kit", async () => {
  const page = await visitor("/rules/edit?from=deck#pieces", reading("zh-CN"));
  await button(page, "新棋子").click();
  await inDialog(page, /^骆驼/).click();
  await inDialog(page, "名称").click();
  await page.getByRole("dialog").getByRole("textbox", { name: "名称" }).fill("飞龙");
  await inDialog(page, "摆放").click();
  await page.getByRole("checkbox", { name: "马", exact: true }).first().click();
  await inDialog(page, "完成").click();
  await button(page, "卡牌").click();
  await button(page, "新牌").click();
  await page.getByRole("textbox", { name: /^牌名/ }).fill("منادي الملك");
  await inDialog(page, "完成").click();

  await button(page, "规则书").click();
  await page.getByRole("link", { name: "打印套件" }).click();
  await page.locator('[data-card="منادي-الملك"]', { hasText: "منادي الملك" }).first().waitFor();
  await page
    .getByRole("img", { name: /^纸棋子：白飞龙/ })
    .first()
    .waitFor();
});

test.for(tags.filter((tag) => tag !== "en"))("games and the header fit narrow screens in %s", async (tag) => {
  const game = { rules: "deck", opponent: "computer", clock: "10+5", level: 1 } as const;
  const page = await openGame(visitor, game, reading(tag, "smallPhone"));
  await page.locator('[data-ready="true"] [data-card]').first().waitFor();
  expect(await faultsOfFit(page)).toEqual([]);
  await page.locator("[data-card]").first().tap();
  expect(await faultsOfFit(page)).toEqual([]);

  const actions = "f2f3 e7e5 g2g4".split(" ");
  const { id } = await postAs(page, "/api/v1/games", { rules: "chess", opponent: "here", actions });
  await page.goto(`/g/${id}`);
  await page.locator('[data-ready="true"]').waitFor();
  await clickSquares(page, "d8h4");
  await page.locator('a[href^="/review/"]').waitFor();
  expect(await faultsOfFit(page)).toEqual([]);

  await page.goto("/puzzles");
  await page.locator(".PuzzlesPage-tile").first().waitFor();
  for (const width of [360, 390, 1040, 1230]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(misfits), `${width}`).toEqual([]);
  }
});
