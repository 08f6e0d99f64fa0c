/** From a game's address to its board: the first requests, and play before there is a socket. */

import { expect, test } from "vitest";
import { withSite } from "./harness";
import { actions, clickSquares, move, myTurn, openGame, says } from "./play";

const { visitor } = withSite();

/** A promise to hold something back with, and the function that lets it go. */
function gate(): [Promise<void>, () => void] {
  let open = () => {};
  return [new Promise((resolve) => (open = resolve)), open];
}

test("a private link's seat and view are asked for together, and what happens meanwhile is caught up with", async () => {
  const owner = await openGame(visitor, { rules: "chess" });
  const token = await owner.evaluate(() => Object.values(sessionStorage)[0]);
  const page = await visitor("/healthz");
  const [held, release] = gate();
  await page.route(/\/seat$/, (route) => held.then(() => route.continue()));
  const viewed = page.waitForResponse(/\/games\/\w+$/);
  await page.goto(`${owner.url()}#seat=${token}`);
  expect(await (await viewed).json()).toMatchObject({ seq: 0, seat: "white" });

  await move(owner, "e2e4");
  release();
  await expect.poll(() => says(page, "e4")).toBe("e4, white pawn");
  await move(page, "e7e5");
  expect(page.url()).toBe(owner.url());
});

test("a move made before the socket opens, and sent again on it, is played once", async () => {
  const page = await openGame(visitor, { rules: "chess" });
  const [connecting, connect] = gate();
  const [unanswered, answer] = gate();
  const sent: string[] = [];
  await page.routeWebSocket(/socket/, async (socket) => {
    await connecting;
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const frame = JSON.parse(String(message));
      if (frame.type === "action") sent.push(frame.action);
      server.send(message);
    });
  });
  await page.route(/\/actions\?/, (route) => unanswered.then(() => route.continue()));
  await page.reload();
  await myTurn(page);
  const asked = page.waitForRequest(/\/actions\?/);
  await clickSquares(page, "e2e4");
  const request = await asked;

  connect();
  await expect.poll(() => actions(page)).toEqual(["e2e4"]);
  answer();
  await request.response();
  await move(page, "e7e5");
  expect(sent).toEqual(["e2e4", "e7e5"]);
  expect(await actions(page)).toEqual(["e2e4", "e7e5"]);
  expect(await page.locator(".toast-toasts").textContent()).toBe("");
});
