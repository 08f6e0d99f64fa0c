/** What the build adds for use with no connection: the Go program, the list of all files, and the service worker. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";

const inWeb = (path: string) => new URL(path, import.meta.url);

/**
 * tools/wasm has put the program into dist, and needs Go and xz. This carries it over, so that the page builds without
 * either. With none there, the app works only with its server.
 */
export function program(): Plugin {
  const built = existsSync(inWeb("dist/assets"))
    ? readdirSync(inWeb("dist/assets")).map((name) => `assets/${name}`)
    : [];
  const named = (pattern: RegExp) => built.find((file) => pattern.test(file)) ?? "";
  const files = { program: named(/\.wasm\.xz$/), script: named(/\/wasm_exec-/) };
  const contents = [...Object.values(files), named(/\/wasm-licences-/)]
    .filter(Boolean)
    .map((fileName) => ({ fileName, source: readFileSync(inWeb(`dist/${fileName}`)) }));
  return {
    name: "program",
    config: () => ({ define: { PROGRAM_FILES: JSON.stringify(files) } }),
    generateBundle() {
      for (const content of contents) this.emitFile({ type: "asset", ...content });
    },
  };
}

/** The service worker is a script of its own, which must know the names of all the others. */
export const offlineWorker: Plugin = {
  name: "offline-worker",
  enforce: "post",
  async generateBundle(_, bundle) {
    const name = "src/app/offline-worker.ts";
    const { code } = await transformWithOxc(readFileSync(inWeb(name), "utf8"), name);
    const assets = Object.keys(bundle).filter((file) => file.startsWith("assets/"));
    const files = JSON.stringify(["", ...readdirSync(inWeb("public")).sort(), ...assets.sort()]);
    const build = createHash("sha256").update(files).digest("hex").slice(0, 12);
    const source = `const files = ${files};\nconst build = "${build}";\n${code}`;
    this.emitFile({ type: "asset", fileName: "offline-worker.js", source });
    this.emitFile({ type: "asset", fileName: "files.json", source: files });
  },
};
