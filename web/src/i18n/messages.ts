/** The messages that have arrived. This and language.ts are a script of their own, which asks for them while the app is on its way. */

import type { Message } from "./compile";
import { direction, language } from "./language";

export const messages: Record<string, Message> = {};

const asked = new Map<string, Promise<unknown>>();

/** Fetches one page's messages: a list by their numbers, with 0 for those of other pages. They lie beside the scripts, wherever those are served. */
function loadWords(file: string): Promise<unknown> {
  const script = import.meta.url;
  const loading =
    asked.get(file) ??
    fetch(new URL(`words/${language}/${file}`, script))
      .then((response) => response.json())
      .then((words: (Message | 0)[]) => {
        for (const [number, message] of words.entries()) if (message !== 0) messages[number] = message;
      });
  asked.set(file, loading);
  loading.catch(() => asked.delete(file));
  return loading;
}

// The build puts a call of it before each import() of a script that has words: see messages.plugin.ts.
Object.assign(globalThis, { loadWords });

/** The app's own words. The build fills in the name of their file. */
export const firstWords = import.meta.env.DEV || loadWords("FIRST_WORDS");

if (globalThis.document) Object.assign(document.documentElement, { lang: language, dir: direction });
