/** What keeps a first visit small and quick: how the scripts are divided, the fonts' first parts, and Brotli. */

import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import subsetFont from "subset-font";
import type { Plugin, Rolldown } from "vite";

type Modules = { getModuleInfo(id: string): Rolldown.ModuleInfo | null };

const inWeb = (path: string) => new URL(path, import.meta.url);

const iconList = realpathSync(inWeb("node_modules/lucide-preact/dist/esm/lucide-preact.mjs"));

/** The icons' package is one list of them all, so what counts is which a module names. */
function iconsOf(module: string, list: string): string[] {
  const [, names = ""] = /import {([^}]*)} from "lucide-preact"/.exec(readFileSync(module, "utf8")) ?? [];
  const files = names.match(/\w+/g)?.map((name) => new RegExp(`default as ${name}\\b.* from '(.*)'`).exec(list)?.[1]);
  return files?.flatMap((file) => (file ? [join(iconList, "..", file)] : [])) ?? [];
}

/** All that a module of src imports, and so on. */
function neededBy(entry: string, modules: Modules): Set<string> {
  const list = readFileSync(iconList, "utf8");
  const found = new Set([realpathSync(inWeb(`src/${entry}`))]);
  for (const module of found) {
    for (const imported of modules.getModuleInfo(module)?.importedIds ?? [])
      if (imported !== iconList) found.add(imported);
    if (/\.tsx?$/.test(module)) for (const icon of iconsOf(module, list)) found.add(icon);
  }
  return found;
}

/** What first visits come for. Every page also loads the last of these, once it is drawn. */
const firstNeeds = {
  app: "app/main.tsx",
  home: "pages/home/HomePage.tsx",
  join: "pages/join/JoinPage.tsx",
  book: "pages/rulebook/RulebookPage.tsx",
  setup: "kit/setup/SetupDialog.tsx",
  game: "pages/game/GamePage.tsx",
  deck: "kit/table/deck/parts.ts",
  background: "kit/profile/background.ts",
};
let needs: [string, Set<string>][] | undefined;

/** Modules share a script if the same first visits need them, so that each visit gets few scripts and little else. */
function scriptOf(module: string, modules: Modules): string | undefined {
  needs ??= Object.entries(firstNeeds).map(([name, entry]) => [name, neededBy(entry, modules)]);
  const all = needs.filter(([, needed]) => needed.has(module)).map(([name]) => name);
  const users = all.filter((name) => name !== "deck" || !all.includes("game"));
  const shared = users.length > 1 && (users.includes("background") || users.includes("game"));
  if (module.endsWith("main.tsx")) return undefined;
  if (shared || users.includes("app") || module.includes("preload-helper")) return "app";
  return users.length < 2 ? users[0] : users.includes("home") || users.includes("deck") ? "cards" : "setup";
}

export const firstScripts = { name: scriptOf, debugName: "first", priority: 1, includeDependenciesRecursively: false };

/** The first part of a path, and the script of its page. */
const firstPages = { "": "HomePage", g: "GamePage", join: "JoinPage", r: "RulebookPage" };

/** Lists the files of those pages for src/app/head-start.ts. */
export const headStart: Plugin = {
  name: "head-start",
  transformIndexHtml(_, { bundle, chunk: entry }) {
    if (!bundle) return undefined;
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const filesOf = (page: string) => {
      const scripts = new Set(chunks.filter(({ name }) => name === page).map(({ fileName }) => fileName));
      const chunkOf = (script: string) => chunks.find(({ fileName }) => fileName === script);
      for (const script of scripts)
        for (const imported of chunkOf(script)?.imports ?? [])
          if (!entry?.imports.includes(imported)) scripts.add(imported);
      const styles = [...scripts].flatMap((script) => [...(chunkOf(script)?.viteMetadata?.importedCss ?? [])]);
      const words = Object.keys(bundle).filter((file) => file.includes(`/en/${page}-`));
      return [...scripts, ...styles, ...words].map((file) => basename(file));
    };
    const content = JSON.stringify(
      Object.fromEntries(Object.entries(firstPages).map(([path, page]) => [path, filesOf(page)])),
    );
    return [{ tag: "meta", attrs: { name: "first-pages", content }, injectTo: "head-prepend" }];
  },
};

function charactersIn(ranges: string): string {
  const codes = [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/gi)].flatMap(([, from = "", to = from]) =>
    Array.from({ length: Number(`0x${to}`) - Number(`0x${from}`) + 1 }, (_, place) => Number(`0x${from}`) + place),
  );
  return String.fromCodePoint(...codes);
}

/** Cuts a font that a style sheet names with ?first down to its unicode-range, and has it on its way before any text asks for it. */
export const firstFonts: Plugin = {
  name: "first-fonts",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: /tokens\.css$/ },
    async handler(styles) {
      let changed = styles;
      for (const [, address = "", font = "", ranges = ""] of styles.matchAll(
        /((@fontsource[^"]*)\?first)[^}]*unicode-range:([^;]*)/g,
      )) {
        const options = {
          targetFormat: "woff2",
          keepFeatures: ["kern", "tnum"],
          noHinting: true,
          dropTables: ["STAT"],
        } as const;
        const source = await subsetFont(readFileSync(inWeb(`node_modules/${font}`)), charactersIn(ranges), options);
        const file = this.emitFile({ type: "asset", name: `${basename(font).split("-")[0]}-first.woff2`, source });
        changed = changed.replace(address, `__VITE_ASSET__${file}__`);
      }
      return changed;
    },
  },
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /-first.*woff2$/.test(file))
      .map((file) => ({
        tag: "link",
        attrs: { rel: "preload", as: "font", type: "font/woff2", crossorigin: true, href: `/${file}` },
        injectTo: "head",
      })),
};

const firstFiles = new RegExp(
  `^index.html|/(${[...Object.keys(firstNeeds), ...Object.values(firstPages), "cards"].join("|")})-`,
);

/** Brotli is too slow for a server to make, so a first visit's texts get a packed twin here. Browsers take it over HTTPS. */
export const brotli: Plugin = {
  name: "brotli",
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => firstFiles.test(file))) {
      const content = readFileSync(`${dir}/${name}`);
      if (content.length > 1500) writeFileSync(`${dir}/${name}.br`, brotliCompressSync(content));
    }
  },
};

/** Each line of an icon comes with a random key, which only a changing list needs, and which can't be compressed. */
export const plainIcons: Plugin = {
  name: "plain-icons",
  apply: "build",
  transform: { filter: { id: /lucide.*icons/ }, handler: (code) => code.replace(/,\s*key: "\w+"/g, "") },
};
