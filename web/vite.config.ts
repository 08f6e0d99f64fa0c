import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { brotli, firstFonts, firstScripts, headStart, plainIcons } from "./first-visit.plugin.ts";
import { messages, wordsGroup } from "./messages.plugin.ts";
import { offlineWorker, program } from "./offline.plugin.ts";

/** Puts the pieces in the page itself, so that a board never waits for them. */
const pieces: Plugin = {
  name: "pieces",
  transformIndexHtml: (html) =>
    html.replace("<!-- pieces -->", readFileSync(new URL("src/kit/board/pieces.svg", import.meta.url), "utf8")),
};

/** The fonts' licence must travel with them, and Vite lists only those of scripts. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    const texts = ["@fontsource-variable/figtree", "@fontsource/fraunces"].map((font) =>
      readFileSync(new URL(`node_modules/${font}/LICENSE`, import.meta.url), "utf8"),
    );
    this.emitFile({ type: "asset", fileName: "font-licences.txt", source: texts.join("\n") });
  },
};

/** The other pages' icons and controls come together, or they would be dozens of tiny files. */
const more = { name: "more", test: /src[\\/](ui|api(?![\\/]device)|i18n|kit[\\/](shell|board|cards))[\\/]|lucide/ };

/** Has Chromium compile the app on another core as it arrives, and not a function at a time while it draws the board. */
const compileEarly = ({ name }: { name: string }) =>
  name === "app" || name === "game" ? "//# allFunctionsCalledOnLoad" : "";

const inChromium = {
  globalSetup: "test/setup.ts",
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 15_000 } },
};

/** `.title` in Dialog.module.css is `Dialog-title`, and `.root` is `Dialog`: easy to find, for a person or a test. */
function generateScopedName(name: string, file: string): string {
  const component = basename(file).split(".")[0] ?? "";
  return name === "root" ? component : `${component}-${name}`;
}

export default defineConfig({
  plugins: [pieces, messages(), firstFonts, headStart, plainIcons, fontLicences, program(), offlineWorker, brotli],
  // Only the page's own file names the root, so that `houserook site` can put the rest in any folder.
  experimental: { renderBuiltUrl: (_, { hostType }) => (hostType === "html" ? undefined : { relative: true }) },
  worker: { format: "es" },
  css: { modules: { generateScopedName } },
  build: {
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ ...wordsGroup, priority: 2 }, firstScripts, more] },
        postBanner: compileEarly,
      },
    },
  },
  server: { proxy: { "^/(api|assets)/": { target: process.env.HOUSEROOK_URL ?? "http://127.0.0.1:7878", ws: true } } },
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"] } },
      { test: { name: "browser", include: ["test/**/*.test.ts"], ...inChromium, maxWorkers: 2 } },
      { test: { name: "others", include: ["test/others/flows.ts"], ...inChromium } },
      { test: { name: "screenshots", include: ["test/screenshots.ts"], ...inChromium } },
      { test: { name: "measure", include: ["test/measure*.ts"], ...inChromium, fileParallelism: false } },
    ],
  },
});
