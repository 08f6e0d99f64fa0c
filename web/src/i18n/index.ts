/**
 * The catalogue of what the page says. The words stand in one JSON file for each area, such as en/import.json, in ICU
 * MessageFormat. An id starts with its file's name, and each message is a whole sentence or label:
 *
 *     "import.show-more": "Show {left, plural, one {# more game} other {# more games}}"
 *     t("import.show-more", { left: 3 })
 *
 * Write an id as a literal: the compiler checks it, and a test holds the code and the catalogue to each other.
 */

import { IntlMessageFormat } from "intl-messageformat";
import { english } from "./en";
import { language } from "./language";

export { language };

export type MessageId = keyof typeof english;

/** A message in words. The build has already parsed the catalogue, so the page carries no parser. */
export function t(id: MessageId, values?: Record<string, string | number | Date>): string {
  return String(new IntlMessageFormat(english[id], language).format(values));
}
