/** ICU MessageFormat, parsed at build time into the few shapes that the page has to fill in. */

import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

export type Message = string | Part[];

/** Text, or an argument by its name: shown as it is, shown as a number, choosing a case, or wrapping a tag's content. */
export type Part =
  | string
  | [name: string]
  | [name: string, how: "#"]
  | [name: string, how: "select" | Intl.PluralRuleType, cases: Record<string, Message>]
  | [name: string, how: "tag", content: Message];

function partOf(element: MessageFormatElement, counted: string): Part {
  if (element.type === TYPE.literal) return element.value;
  if (element.type === TYPE.pound) return [counted, "#"];
  const name = element.value;
  if (element.type === TYPE.argument) return [name];
  if (element.type === TYPE.number && !element.style) return [name, "#"];
  if (element.type === TYPE.tag) return [name, "tag", messageOf(element.children, counted)];
  if (element.type === TYPE.select || (element.type === TYPE.plural && !element.offset)) {
    const how = element.type === TYPE.select ? "select" : (element.pluralType ?? "cardinal");
    const inner = how === "select" ? counted : name;
    const cases = Object.entries(element.options).map(([key, { value }]) => [key, messageOf(value, inner)]);
    return [name, how, Object.fromEntries(cases)];
  }
  throw new Error(`{${name}} has a style, an offset, a date or a time: format it in formats.ts, and pass it as text`);
}

function messageOf(elements: MessageFormatElement[], counted = ""): Message {
  const parts = elements.map((element) => partOf(element, counted));
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

export const compile = (text: string) => messageOf(parse(text));
