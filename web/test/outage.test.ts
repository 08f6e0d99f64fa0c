/** A server that refuses, restarts or loses its database, and a network that fails. */

import type { Page, WebSocketRoute } from "playwright-core";
import { expect, test } from "vitest";
import { screens, snapshot, withSite } from "./harness";
import {
  actions,
  button,
  clickSquares,
  inDialog,
  move,
  myTurn,
  openGame,
  openWithScriptedFriend,
  post,
  prompt,
  promptShows,
  says,
  square,
  viewOf,
} from "./play";

const { server, visitor } = withSite();

/** Has a proxy answer the next requests to an address with these statuses. */
async function failing(page: Page, address: RegExp, statuses: number[]): Promise<void> {
  await page.route(address, (route) => {
    const status = statuses.shift();
    return status ? route.fulfill({ status, body: "<h1>Bad gateway</h1>" }) : route.fallback();
  });
}

type Relay = (message: string, real: WebSocketRoute, socket: WebSocketRoute) => unknown;

/** Reloads with `relay` handling all that the page sends on its socket, and waits until that socket is in use. */
async function reloadThrough(page: Page, relay: Relay): Promise<void> {
  let greeted = false;
  await page.routeWebSocket(/socket/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((message) => {
      greeted = true;
      relay(String(message), real, socket);
    });
  });
  await page.reload();
  await expect.poll(() => greeted).toBe(true);
}

test("an action that can't be saved, and then loses its socket, stays on the board and is played once", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  const sent: string[] = [];
  await failing(page, /\/seat$/, [502, 503]);
  await failing(page, /\/actions\?/, [502, 502, 502]);
  await failing(page, /\/resign$/, [503, 502]);
  await reloadThrough(page, (message, real, socket) => {
    const frame = JSON.parse(message);
    if (frame.type === "action") sent.push(`${frame.seq} ${frame.action}`);
    if (frame.type !== "action" || sent.length > 3) return real.send(message);
    if (sent.length === 3) return socket.close();
    socket.send(JSON.stringify({ type: "error", ack: frame.id, error: { status: 503, detail: "try again" } }));
  });
  await myTurn(page);
  await clickSquares(page, "e2e4");
  await expect.poll(() => sent.length).toBeGreaterThan(1);
  expect(await says(page, "e4")).toBe("e4, white pawn");
  await move(page, "e7e5");
  expect(new Set(sent)).toEqual(new Set(["0 e2e4", "1 e7e5"]));
  expect(await actions(page)).toEqual(["e2e4", "e7e5"]);

  await button(page, "Resign").click();
  await inDialog(page, "White resigns").click();
  await expect.poll(() => prompt(page)).toContain("White resigned");
  expect(await page.locator(".toast-toasts").textContent()).toBe("");
});

test("a move that the server refuses is rolled back, with the reason", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await reloadThrough(page, (message, real) => real.send(message.replace("e2e4", "e2e5")));
  await myTurn(page);
  await clickSquares(page, "e2e4");
  await expect.poll(() => page.locator(".toast-toasts").innerText()).toContain("e2e5");
  expect([await says(page, "e2"), await says(page, "e4")]).toEqual(["e2, white pawn", "e4, empty"]);
});

test("a game goes on where sockets are blocked", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await page.addInitScript(() => {
    const Socket = WebSocket;
    globalThis.WebSocket = class extends Socket {
      constructor(url: string | URL) {
        super(`${url}/blocked`);
      }
    };
  });
  await page.reload();
  await move(page, "e2e4 e7e5");
  expect(await actions(page)).toEqual(["e2e4", "e7e5"]);
});

test("a move made while the server is down is played once it is back, and the home page lists the game", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await move(page, "e2e4");
  await myTurn(page);
  await server.stop();
  await expect.poll(() => prompt(page)).toContain("Reconnecting");
  await clickSquares(page, "e7e5");
  await promptShows(page, "Move not sent yet");
  await server.start();
  await move(page, "g1f3");
  expect((await viewOf(page)).log.map((event) => event.san)).toEqual(["e4", "e5", "Nf3"]);

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: /Two at one device.*Black to play/ }).click();
  await square(page, "f3").waitFor();
  expect(await says(page, "f3")).toBe("f3, white knight");
});

test("a move that gets no answer is not called saved, and leaving asks first", async () => {
  const page = await openGame(visitor, { rules: "chess", clock: "5+0" }, screens.phone);
  for (const [seq, action] of ["e2e4", "e7e5"].entries()) await post(page, "actions", { seq, action });
  await reloadThrough(page, (message, real) => message.includes('"action"') || real.send(message));
  await myTurn(page);
  await clickSquares(page, "g1f3");
  await promptShows(page, "Move not sent yet");
  expect(await prompt(page)).toMatch(/hasn't confirmed it.*Your clock is running/);
  await snapshot(page, "unsent-move");
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
});

test("a message whose reply hangs shows as unsent, and is said once; a refused one is the draft again", async () => {
  const { page, friend } = await openWithScriptedFriend(visitor, { rules: "chess" });
  await friend.join("Bo");
  let tries = 0;
  await page.route(/\/chat$/, async (route) => {
    if (route.request().postDataJSON().text === "no") await route.fulfill({ status: 400, json: { detail: "refused" } });
    else if (++tries === 1) await route.fetch();
    else await route.fallback();
  });
  await button(page, "Chat").click();
  const field = page.getByLabel("Message", { exact: true });
  for (const text of ["hello", "hello", "no"]) {
    await field.fill(text);
    await field.press("Enter");
  }
  await expect
    .poll(() => page.locator(".Chat-unsent").allInnerTexts())
    .toEqual(["hello Not sent yet", "no Not sent yet"]);
  await snapshot(page, "unsent-chat");
  await move(page, "e2e4");
  await expect.poll(() => field.inputValue(), { timeout: 20_000 }).toBe("no");
  expect([tries, (await viewOf(page)).chat.map(({ text }) => text)]).toEqual([3, ["hello", "hello"]]);
});

test("a takeback whose reply is lost goes back once", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  await move(page, "e2e4 e7e5");
  await page.route(/\/takeback$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const repeat = page.waitForResponse(/\/takeback$/);
  await button(page, "Take back").click();
  expect([(await repeat).status(), await actions(page)]).toEqual([200, ["e2e4"]]);
});
