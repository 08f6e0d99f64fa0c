/** Lists, numbers and times, as the page's language writes them. */

import { language, t } from ".";

/** English lists are British: no comma before the last word. */
const listLanguage = language === "en" ? "en-GB" : language;

/** "a, b and c", or "a, b or c". */
export function list(items: readonly string[], last: "and" | "or" = "and"): string {
  return new Intl.ListFormat(listLanguage, { type: last === "and" ? "conjunction" : "disjunction" }).format(items);
}

/** "2,000". */
export const number = (n: number) => n.toLocaleString(language);

/** How long ago a time was: "3 hours ago". */
export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes < 1) return t("time.just-now");
  if (minutes < 60) return words.format(-minutes, "minute");
  return minutes < 1440
    ? words.format(-Math.floor(minutes / 60), "hour")
    : words.format(-Math.floor(minutes / 1440), "day");
}
