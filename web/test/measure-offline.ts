/** Prints what WebAssembly costs beside the server's own code, in processor time: `npm run measure`. */

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Ticket, View } from "../src/api/types";
import { withSite } from "./harness";
import { startWorker } from "./worker";

const { server, visitor } = withSite();

/** Milliseconds of processor time so far, of all the browser's pages and their workers. */
async function browserTime(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  return 1000 * processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
}

async function serverTime(): Promise<number> {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return 1000 * Number(/^process_cpu_seconds_total (.*)/m.exec(metrics)?.[1]);
}

async function timed<Result>(clock: () => Promise<number>, work: () => Promise<Result>) {
  const before = await clock();
  const result = await work();
  return { result, took: (await clock()) - before };
}

test("starting, and nodes a second", async () => {
  const page = await visitor("/healthz");
  const inBrowser = () => browserTime(page);
  const { result: ask, took: start } = await timed(inBrowser, () => startWorker(page));
  const openings = ["", "e2e4 c7c5 g1f3 d7d6", "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6"].map((line) =>
    line.split(" ").filter(Boolean),
  );
  // An analysis is bounded by nodes, so the same reply is the same work.
  const bodies = openings.map((actions) => JSON.stringify({ actions, deep: true }));
  await ask("POST /analysis", bodies.slice(0, 1));
  const wasm = await timed(inBrowser, () => ask("POST /analysis", bodies));
  const native = await timed(serverTime, async () => {
    const replies: string[] = [];
    for (const body of bodies)
      replies.push(await (await fetch(`${server.url}/api/v1/analysis`, { method: "POST", body })).text());
    return replies;
  });
  expect(wasm.result).toEqual(native.result);
  const share = Math.round((100 * native.took) / wasm.took);
  console.log(
    `it starts in ${Math.round(start)} ms, and searches at ${share}% of the server's speed (${Math.round(wasm.took)} ms to ${Math.round(native.took)})`,
  );
});

// Chromium's own slowdown does not reach a worker, so the time is multiplied.
test.for(["chess", "advanced", "deck", "deck-market"])("a turn of level 5 in %s", async (rules) => {
  const page = await visitor("/healthz");
  const ask = await startWorker(page);
  const call = async <Reply>(route: string, body?: object, token?: string): Promise<Reply> =>
    JSON.parse((await ask(route, [JSON.stringify(body) ?? ""], token))[0] ?? "");
  const { id, token } = await call<Ticket>("POST /games", { rules, opponent: "computer", level: 5, colour: "white" });
  const look = () => call<View>(`GET /games/${id}`, undefined, token);
  const turns: number[] = [];
  for (let view = await look(); view.status !== "over" && turns.length < 15; ) {
    const action = view.legal[(7 * view.seq) % view.legal.length];
    let waited = false;
    const { took } = await timed(
      () => browserTime(page),
      async () => {
        view = await call<View>(`POST /games/${id}/actions`, { seq: view.seq, action }, token);
        for (; view.to_act === "black"; view = await look()) waited = await sleep(500, true);
      },
    );
    if (waited) turns.push(Math.round(4 * took));
  }
  const sorted = turns.toSorted((a, b) => a - b);
  console.log(
    `${rules}: at a quarter of this speed, ${sorted[turns.length >> 1]} ms a turn, the median of ${turns.join(", ")}`,
  );
});
