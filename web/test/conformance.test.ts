/** The conformance cases, through the app's own worker and WebAssembly: every 25th, or with CASES=all every one. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { withSite } from "./harness";
import { files, startWorker } from "./worker";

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

test("the program is under 4 MB", () => {
  expect(statSync(`dist${files.program}`).size).toBeLessThan(4_000_000);
});

test(`it passes ${cases.length} conformance cases`, { timeout: 900_000 }, async () => {
  const ask = await startWorker(await visitor("/healthz"));
  const bodies = cases.map(({ rules, actions }) => JSON.stringify({ rules, actions }));
  const replies = await ask("POST /device/inspect", bodies);
  expect(cases.length).toBeGreaterThan(300);
  for (const [place, { expect: wanted }] of cases.entries()) {
    const got: Fields = JSON.parse(replies[place] ?? "");
    const fields = Object.fromEntries(Object.keys(wanted).map((field) => [field, got[field]]));
    if (wanted.error) expect([409, 422], bodies[place]).toContain(got.status);
    else expect(fields, bodies[place]).toEqual(wanted);
  }
});
