/** The app's own worker and WebAssembly, asked directly. */

import { readdirSync } from "node:fs";
import type { Page } from "playwright-core";
import type { FromWorker, Start, ToWorker } from "../src/api/device/messages";

const asset = (pattern: RegExp) => `/assets/${readdirSync("dist/assets").find((name) => pattern.test(name))}`;
export const files = { worker: asset(/^worker-.*js$/), program: asset(/\.wasm\.xz$/), script: asset(/^wasm_exec/) };

/** Starts it in a page. What it returns posts some bodies to a route, one after another, and gives the replies. */
export async function startWorker(page: Page) {
  const ask = await page.evaluateHandle(async ({ worker: address, ...files }) => {
    const worker = new Worker(address, { type: "module" });
    const ask = (message: Start | ToWorker) =>
      new Promise<FromWorker>((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(message);
      });
    const settings = { about: { url: "", shareable: false }, edition: "test", featured: "", home: "" };
    await ask({ kind: "start", ...files, database: "test", settings });
    return ask;
  }, files);

  return (route: string, bodies: string[], token = "") =>
    ask.evaluate(
      async (ask, { route, bodies, token }) => {
        const [method = "", path] = route.split(" ");
        const headers: [string, string][] = [["Authorization", `Bearer ${token}`]];
        const replies: string[] = [];
        for (const [id, text] of bodies.entries()) {
          const body = new TextEncoder().encode(text);
          const reply = await ask({ kind: "request", id, method, url: `/api/v1${path}`, headers, body });
          replies.push(reply.kind === "response" ? new TextDecoder().decode(reply.body) : JSON.stringify(reply));
        }
        return replies;
      },
      { route, bodies, token },
    );
}
