/** Lists, numbers and times, as the page's language writes them. */

import { isolate, language, locale, t } from ".";

/** English lists are British: no comma before the last word. */
const listLanguage = language === "en" ? "en-GB" : locale;

/** "a, b and c", or "a, b or c". */
export function list(items: readonly string[], last: "and" | "or" = "and"): string {
  const type = last === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(listLanguage, { type }).format(items.map(isolate));
}

/** "2,000". */
export const number = (n: number) => n.toLocaleString(locale);

/** A share of one: "62%". */
export const percent = (share: number) => share.toLocaleString(locale, { style: "percent" });

type Part = string | false | 0 | undefined;

/** Those of some phrases that are there, with commas between them. */
export const clauses = (...parts: Part[]) => parts.filter(Boolean).join(t("format.comma"));

/** Those of some sentences that are there, one after another. Chinese has no space between them. */
export const sentences = (...parts: Part[]) => parts.filter(Boolean).join(language === "zh-Hans" ? "" : " ");

/** A text with a capital, and with a full stop unless it has an end already. */
export function sentence(text: string): string {
  const whole = text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?!。？！؟][^\p{L}\p{N}”)]*$/u.test(text) ? whole : t("format.sentence", { text: whole });
}

/** How long ago a time was: "3 hours ago". */
export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  if (minutes < 1) return t("time.just-now");
  if (minutes < 60) return words.format(-minutes, "minute");
  return minutes < 1440
    ? words.format(-Math.floor(minutes / 60), "hour")
    : words.format(-Math.floor(minutes / 1440), "day");
}
