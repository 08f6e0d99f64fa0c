/**
 * Keeps every message out of the scripts. For the app, and for each script that is loaded by import(), it writes a
 * file in each language with just the messages that the script and its imports name, which the page fetches first.
 */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { compile } from "./src/i18n/compile.ts";
import { tags } from "./src/i18n/language.ts";

type Chunks = Record<string, Rolldown.RenderedChunk>;

/** One language's messages, from all its files. */
export function readCatalogue(tag: string): Record<string, string> {
  const folder = new URL(`src/i18n/${tag}/`, import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return Object.assign({}, ...files.sort().map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8"))));
}

/** A script, and all that it imports. */
function closure(chunks: Chunks, file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const imported of chunks[file]?.imports ?? []) closure(chunks, imported, found);
  return found;
}

/** The script that fetches the words. It must be no part of the app's, so that it can run sooner. */
export const wordsGroup = { name: "catalogue", test: /src[\\/](i18n[\\/](messages|language)|app[\\/]head-start)\.ts/ };

export function messages(): Plugin {
  const english = readCatalogue("en");
  const catalogues = tags.map((tag) => [tag, { ...english, ...readCatalogue(tag) }] as const);
  /** Ids would outweigh the messages, so each gives way to its number. */
  const numbers = new Map(Object.keys(english).map((id, place) => [id, place]));
  const named = new Map<string, string[]>();
  const written = new Set<string>();

  function idsOf(chunks: Chunks, file: string): string[] {
    const modules = [...closure(chunks, file)].flatMap((each) => chunks[each]?.moduleIds ?? []);
    return modules.flatMap((module) => named.get(module) ?? []);
  }

  return {
    name: "messages",
    apply: "build",
    enforce: "pre",

    transform: {
      filter: { id: /src\/.*\.tsx?$/ },
      handler(code, module) {
        const ids: string[] = [];
        named.set(module, ids);
        if (module.endsWith("i18n/index.ts")) return undefined;
        return code.replace(/"([a-z]+\.[a-z\d-]+)"/g, (literal, id: string) => {
          if (!numbers.has(id)) return literal;
          ids.push(id);
          return String(numbers.get(id));
        });
      },
    },
    renderChunk(code, chunk, _, { chunks }) {
      /** Writes some messages in every language, under one name. */
      const write = (name: string, ids: string[]) => {
        const wanted = new Set(ids);
        const sources = catalogues.map(([tag, texts]) => {
          const words = Object.entries(texts).map(([id, text]) => (wanted.has(id) ? compile(text) : 0));
          return [tag, JSON.stringify(words.slice(0, words.findLastIndex(Boolean) + 1))] as const;
        });
        const file = `${name}-${createHash("sha256").update(sources.join()).digest("hex").slice(0, 8)}.json`;
        if (!written.has(file))
          for (const [tag, source] of sources)
            this.emitFile({ type: "asset", fileName: `assets/words/${tag}/${file}`, source });
        written.add(file);
        return file;
      };
      const first = Object.values(chunks).flatMap(({ isEntry, fileName }) => (isEntry ? idsOf(chunks, fileName) : []));
      const known = new Set([...first, ...idsOf(chunks, chunk.fileName)]);
      return code
        .replace("FIRST_WORDS", () => write("app", first))
        .replace(/\bimport\("\.\/([^"]+)"\)/g, (call, name: string) => {
          const target = Object.values(chunks).find(({ fileName }) => basename(fileName) === name);
          const ids = target ? idsOf(chunks, target.fileName).filter((id) => !known.has(id)) : [];
          return target && ids.length > 0 ? `loadWords("${write(target.name, ids)}").then(() => ${call})` : call;
        });
    },
    // Its tag is made from that of its preload, which has the right base.
    transformIndexHtml: {
      order: "post",
      handler: (html) =>
        html.replace(
          /<link rel="modulepreload" crossorigin href="([^"]*\/catalogue-[^"]*)">/,
          '<script type="module" async crossorigin src="$1"></script>',
        ),
    },
  };
}
