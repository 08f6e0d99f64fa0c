import { expect, test } from "vitest";
import { screens, snapshot, transferred, withSite } from "./harness";
import {
  button,
  inDialog,
  move,
  myTurn,
  openGame,
  openWithScriptedFriend,
  post,
  postAs,
  shows,
  square,
  viewOf,
} from "./play";

const { visitor } = withSite();
const wide = { viewport: { width: 1440, height: 900 } };

test("two clicks start a game against the computer, on a page of under 140 KB", async () => {
  const page = await visitor();
  await button(page, "Deck Chess").click();
  await button(page, "Start game").click();
  await myTurn(page);
  expect(await viewOf(page)).toMatchObject({ opponent: "computer", seat: "white", rules: { base: "deck" } });

  const newcomer = await visitor(page.url());
  await newcomer.locator(".Board").waitFor();
  const bytes = await transferred(newcomer);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(140_000);
});

test("a first visit to the home page, an invitation or a rule link is under 100 KB, with nothing for offline use", async () => {
  const { id, invite } = await postAs(await visitor("/healthz"), "/api/v1/games", { rules: "deck" });
  for (const address of ["/", `/join/${id}#${invite}`, "/r/deck"]) {
    const page = await visitor(address, { ...wide, locale: "de", serviceWorkers: "allow" });
    await page.waitForLoadState("networkidle");
    await page.locator("main h1").waitFor();
    expect(await transferred(page), address).toBeLessThan(100_000);
    const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(files.filter((file) => /wasm|worker|route-|words\/(?!de)/.test(file))).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  }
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

test("Your games shows messages, offers and the time left, and keeps up", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "chess", clock: "10+0" }, screens.phone);
  await friend.join("Ben");
  await move(page, "e2e4");
  await friend.play("e7e5");
  const home = await page.context().newPage();
  await page.close();
  await friend.ask("chat", { text: "Still there?" });
  await friend.ask("draw", { answer: "offer" });
  await home.clock.install();
  await home.goto("/");
  const row = () => home.locator(".YourGames-game").innerText();
  await expect.poll(row).toMatch(/Your turn\s+9:\d\d left\s+Draw offered\s+1 new message/);
  await home.locator(".YourGames").scrollIntoViewIfNeeded();
  await snapshot(home, "your-games-phone");
  await home.setViewportSize(wide.viewport);
  await snapshot(home, "your-games-desktop");

  const refreshed = async () => {
    await home.clock.fastForward(5000);
    return row();
  };
  await friend.ask("takeback", { answer: "offer" });
  await expect.poll(refreshed).toContain("Takeback asked");
  await friend.ask("resign", {});
  await friend.ask("rematch", { answer: "offer" });
  await expect.poll(refreshed).toContain("Rematch offered");
  expect(await row()).not.toMatch(/left|Draw|Takeback/);

  await friend.ask("rematch", { answer: "decline" });
  await expect.poll(refreshed).not.toContain("Rematch");
});

test("a removed game returns neither by Back nor by another tab's reload", async () => {
  const page = await openGame(visitor, { rules: "chess", actions: ["e2e4", "e7e5"] });
  await post(page, "resign", {});
  const other = await page.context().newPage();
  await other.goto(page.url());
  await square(other, "e2").waitFor();
  await page.getByRole("link", { name: "New game" }).first().click();
  await button(page, /^Remove this game/).click();
  await inDialog(page, "Remove").click();
  await page.locator(".YourGames").waitFor({ state: "detached" });

  await Promise.all([page.goBack(), other.reload()]);
  await Promise.all([square(page, "e2").waitFor(), square(other, "e2").waitFor()]);
  expect((await (await page.request.get("/api/v1/games")).json()).games).toEqual([]);
});

test("a page that throws says so, and reports its own error", async () => {
  const page = await visitor("/healthz");
  await page.addInitScript(() => {
    addEventListener("error", (event) => {
      event.preventDefault();
      sessionStorage.reported = event.message;
    });
  });
  await page.route("**/api/v1/games?*", (route) => route.fulfill({ json: { games: [{ id: "x" }] } }));
  await page.goto("/");
  await shows(page, "This page couldn't be shown");
  expect(await page.evaluate(() => sessionStorage.reported)).toContain("Cannot read properties of undefined");
});

test("a link that only this computer can open says what to do, with each flag on one line", async () => {
  const page = await openGame(visitor, { rules: "chess", opponent: "friend" }, screens.phone);
  await shows(page, /in a container, open Houserook by this computer's network address/);
  await snapshot(page, "local-link-phone");
  for (let width = 320; width <= 400; width += 10) {
    await page.setViewportSize({ width, height: 844 });
    const lines = await page.locator("code").evaluateAll((all) => all.map((code) => code.getClientRects().length));
    expect(lines).toEqual([1, 1]);
  }
  await page.setViewportSize(wide.viewport);
  await snapshot(page, "local-link-desktop");
});

test("with no wake lock, the clock plays a video with a sound track, as WebKit requires", async () => {
  const page = await visitor("/healthz", screens.phone);
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "wakeLock"));
  await page.goto("/clock");
  const videos = () =>
    page
      .locator("video")
      .evaluateAll((all: HTMLVideoElement[]) =>
        all.map(({ muted, paused, srcObject }) => [muted, paused, (srcObject as MediaStream).getAudioTracks().length]),
      );
  for (const face of [0, 1]) {
    await expect.poll(videos).toEqual([[true, false, 0]]);
    await page.locator(".ClockPage-face").nth(face).tap();
    await expect.poll(videos).toEqual([[false, false, 1]]);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }
});
