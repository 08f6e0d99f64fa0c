/**
 * The catalogue of what the page says. The words stand in a folder for each language, in one JSON file for each area,
 * such as en/import.json, in ICU MessageFormat. An id starts with its file's name, and each message is a whole
 * sentence or label:
 *
 *     "import.show-more": "Show {left, plural, one {# more game} other {# more games}}"
 *     t("import.show-more", { left: 3 })
 *
 * Write an id as a literal: the compiler checks it, and the build finds by it which messages a page needs.
 */

import type { ComponentChildren } from "preact";
import type { Message } from "./compile";
import type { english } from "./en";
import { direction, language, locale } from "./language";
import { firstWords, messages } from "./messages";

export { direction, language, locale };

export type MessageId = keyof typeof english;

type Value = string | number | boolean | undefined;

// Tests and the development server read the files as they stand. The build sends each page its own part.
if (import.meta.env.DEV) {
  const { compile } = await import("./compile");
  const files = import.meta.glob<Record<string, string>>("./*/*.json", { import: "default" });
  for (const tag of new Set(["en", language]))
    for (const [path, load] of Object.entries(files))
      if (path.startsWith(`./${tag}/`))
        for (const [id, text] of Object.entries(await load())) messages[id] = compile(text);
}

// Modules may ask for a message as they load, so all that import this one wait.
await firstWords;

/** Keeps a text that may run the other way, such as a name or a move, from reordering what stands around it. */
export function isolate(text: string): string {
  return text && (direction === "rtl" || /[\u0590-\u08ff]/.test(text)) ? `\u2068${text}\u2069` : text;
}

/** A message without its marks of direction, to be kept as data. */
export const unmarked = (text: string) => text.replace(/[\u2068\u2069]/g, "");

/** A message's pieces in order, with its arguments filled in. */
function fill(message: Message = "", values: Record<string, unknown> = {}): unknown[] {
  if (typeof message === "string") return [message];
  return message.flatMap((part) => {
    if (typeof part === "string") return part;
    const value = values[part[0]] ?? "";
    if (part.length === 1) return typeof value === "string" ? isolate(value) : [value];
    if (part.length === 2) return Number(value).toLocaleString(locale);
    if (part[1] === "tag") return [(value as Wrapper)(fill(part[2], values) as ComponentChildren)];
    const [, type, cases] = part;
    const keys =
      type === "select" ? [String(value)] : [`=${value}`, new Intl.PluralRules(locale, { type }).select(Number(value))];
    return fill(cases[keys.find((key) => Object.hasOwn(cases, key)) ?? "other"], values);
  });
}

/** A message in words. */
export const t = (id: MessageId, values?: Record<string, Value>) => fill(messages[id], values).join("");

type Wrapper = (text: ComponentChildren) => ComponentChildren;

/** A message with elements in it: as arguments, or as functions that wrap what stands in a tag such as `<link>`. */
export const rich = (id: MessageId, values: Record<string, ComponentChildren | Wrapper>) =>
  fill(messages[id], values) as ComponentChildren;

/** The attributes of an element whose text is English on every page. */
export const inEnglish = { lang: "en", dir: "ltr" } as const;
