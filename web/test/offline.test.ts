/** Play with no server: the installed app, and a static site. */

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import type { Locator, Page } from "playwright-core";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { dragons } from "./dragons";
import { screens, snapshot, violations, withSite } from "./harness";
import { button, codeOf, inDialog, move, postAs, promptShows, says, shows, square, startGame } from "./play";
import { StaticHost } from "./static-host";

const { server, visitor } = withSite();

const look = async (page: Page, name: string) => process.env.LOOK && snapshot(page, `offline-${name}`);
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true }).first();
const yourGames = (page: Page) => page.locator(".YourGames-game").allInnerTexts();
const listed = async (page: Page, what: string) => (await page.request.get(`/api/v1/${what}`)).json();

async function installed(page: Page): Promise<Page> {
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith("houserook-kept")));
  return page;
}

async function beatLevelOne(page: Page): Promise<void> {
  await page.getByRole("heading", { name: "Dragons", level: 1 }).waitFor();
  await button(page, /^Choose/).click();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await button(page, "Start game").click();
  await move(page, "b1g6");
  await promptShows(page, "You win");
  await page.reload();
  await promptShows(page, "You win");
  expect(await says(page, "g6")).toContain("white dragon");
}

async function saved(control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

function decode(picture: Buffer): string | undefined {
  const { data, width, height } = PNG.sync.read(picture);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("the installed app plays a rule link with its server stopped, and the game joins the profile once", async () => {
  const code = await codeOf(server.url, dragons);
  const page = await visitor("/healthz", { ...screens.phone, serviceWorkers: "allow" });
  await postAs(page, "/api/v1/rules/saved", { rules: { base: "chess", name: "Sunday rules" } });
  const { id: withFriend } = await postAs(page, "/api/v1/games", { opponent: "friend" });
  await page.goto("/");
  await installed(page);
  await server.stop();

  await page.goto(`/r/${code}`);
  await button(page, "Save").click();
  await beatLevelOne(page);
  await look(page, "won");
  const address = page.url();

  await page.goto("/");
  await shows(page, "There is no connection");
  await shows(page, "Sunday rules");
  await expect.poll(() => yourGames(page)).toEqual([expect.stringMatching(/Dragons.*level 1/s)]);
  await look(page, "home");
  expect(await violations(page)).toEqual([]);
  await button(page, "Chess").click();
  await page.getByRole("radio", { name: "Friend by link" }).check();
  await shows(page, "by link needs a connection");
  await look(page, "friend");
  await page.goto(`/g/${withFriend}`);
  await shows(page, "This needs a connection");

  // The server takes the game, but its reply is lost.
  await server.start();
  await page.route(/offline-games/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto("/");
  await expect.poll(() => yourGames(page)).toEqual([expect.any(String), expect.stringContaining("Dragons")]);
  await expect.poll(async () => (await listed(page, "rules/saved")).rule_sets.length).toBe(2);
  await page.goto(address);
  await promptShows(page, "You win");
  const { games } = await listed(page, "games");
  expect(games).toMatchObject([{ id: withFriend }, { id: address.split("/").at(-1), result: "1-0" }]);
});

test("a static site under a sub-path does the same, with links, QR codes, two tabs and an update", async () => {
  const host = await new StaticHost().publish(dragons).start();
  onTestFinished(() => host.remove());
  const page = await visitor(host.url, { viewport: { width: 1440, height: 900 }, serviceWorkers: "allow" });
  await button(page, "Share").click();
  const scanned = decode(await saved(link(page, "PNG")));
  expect(scanned).toBe(`${host.url}?page=/r/${await codeOf(server.url, dragons)}`);
  await page.getByRole("img", { name: /^QR code/ }).evaluate((image: HTMLImageElement) => image.decode());
  await look(page, "site-share");
  expect(decode(await page.screenshot())).toBe(scanned);
  await installed(page);
  host.stop();

  await page.goto(scanned ?? "");
  await beatLevelOne(page);
  await link(page, "Review").click();
  await page.getByRole("heading", { name: "Review" }).waitFor();

  await link(page, "Play").click();
  await startGame(page, "Chess", "One device");
  await move(page, "e2e4");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await move(other, "e7e5");
  await expect.poll(() => says(page, "e5")).toBe("e5, black pawn");
  await other.close();

  await host.publish({ ...dragons, name: "More dragons" }).start();
  await page.goto(host.url);
  await page.getByRole("heading", { name: "More dragons", level: 1 }).waitFor();
  await link(page, "Play").click();
  await expect
    .poll(() => yourGames(page))
    .toEqual([/White to play/, /Dragons/].map((text) => expect.stringMatching(text)));
  await look(page, "site-home");

  await link(page, "Puzzles").click();
  await shows(page, "0 of 120 solved");
  await link(page, "Analysis").click();
  await square(page, "e2").waitFor();
  await link(page, "Rules").click();
  await shows(page, "More dragons");

  await page.goto(`${host.url}?page=/lab&rules=gardner`);
  await page.getByRole("radio", { name: "100", exact: true }).check();
  await page.getByText("Level 3, seed 1").click();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await button(page, "Run the report").click();
  await page.getByRole("heading", { name: "What the lab found" }).waitFor();
  await button(page, /^Share/).click();
  await shows(page, "kept only in this browser");
  expect(String(await saved(page.locator('a[href$="report.html"]')))).toMatch(/White scores.*100 games.*<\/html>/s);

  await page.goto(`${host.url}?page=/clubs`);
  await shows(page, "This needs a Houserook server");
  expect(host.missed).toEqual([]);
});

test("the device answers in the page's language, and while the computer thinks at its strongest", async () => {
  const host = await new StaticHost().publish({ base: "chess" }).start();
  onTestFinished(() => host.remove());
  const german = await visitor(host.url, { locale: "de" });
  await german.getByRole("heading", { name: "Schach", level: 1, exact: true }).waitFor();
  await german.close();

  const page = await visitor(`${host.url}?page=/`);
  await startGame(page, "Chess", "8");
  await move(page, "a2a3");
  await button(page, "Resign").click();
  await inDialog(page, "Resign").click();
  await promptShows(page, "resigned");
  expect(await page.locator(".MoveRows-move").allInnerTexts()).toEqual(["a3"]);
});
