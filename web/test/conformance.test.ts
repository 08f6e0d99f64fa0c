/** The conformance cases, through the app's own worker and WebAssembly: every 25th, or with CASES=all every one. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import type { FromWorker, Start, ToWorker } from "../src/api/device/messages";
import { withSite } from "./harness";

const { visitor } = withSite();

type Fields = Record<string, unknown>;

const folder = "../internal/cli/testdata/conformance";
const cases = readdirSync(folder)
  .flatMap((file) =>
    String(gunzipSync(readFileSync(`${folder}/${file}`)))
      .trim()
      .split("\n"),
  )
  .filter((_, place) => process.env.CASES === "all" || place % 25 === 0)
  .map((line): { rules: unknown; actions: unknown; expect: Fields } => JSON.parse(line));

const asset = (pattern: RegExp) => `/assets/${readdirSync("dist/assets").find((name) => pattern.test(name))}`;
const files = { worker: asset(/^worker-/), program: asset(/\.wasm\.xz$/), script: asset(/^wasm_exec/) };

/** Runs in the page. */
async function inspectAll({
  worker: address,
  bodies,
  ...files
}: Record<"worker" | "program" | "script", string> & { bodies: string[] }) {
  const worker = new Worker(address, { type: "module" });
  const ask = (message: Start | ToWorker) =>
    new Promise<FromWorker>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(message);
    });
  const settings = { about: { url: "", shareable: false }, edition: "test", featured: "", home: "" };
  await ask({ kind: "start", ...files, database: "test", settings });
  const replies: string[] = [];
  for (const [id, text] of bodies.entries()) {
    const body = new TextEncoder().encode(text);
    const reply = await ask({ kind: "request", id, method: "POST", url: "/api/v1/device/inspect", headers: [], body });
    replies.push(reply.kind === "response" ? new TextDecoder().decode(reply.body) : JSON.stringify(reply));
  }
  return replies;
}

test("the program is under 4 MB", () => {
  expect(statSync(`dist${files.program}`).size).toBeLessThan(4_000_000);
});

test(`it passes ${cases.length} conformance cases`, { timeout: 900_000 }, async () => {
  const page = await visitor("/healthz");
  const bodies = cases.map(({ rules, actions }) => JSON.stringify({ rules, actions }));
  const replies = await page.evaluate(inspectAll, { ...files, bodies });
  expect(cases.length).toBeGreaterThan(300);
  for (const [place, { expect: wanted }] of cases.entries()) {
    const got: Fields = JSON.parse(replies[place] ?? "");
    const fields = Object.fromEntries(Object.keys(wanted).map((field) => [field, got[field]]));
    if (wanted.error) expect([409, 422], bodies[place]).toContain(got.status);
    else expect(fields, bodies[place]).toEqual(wanted);
  }
});
