/** Which language the page is in. It is settled as the page loads, and a change in Settings loads the page again. */

/** A new language needs its tag here, and a folder of messages by that name beside this file. */
export const tags = ["en", "es", "de", "uk", "ar", "zh-Hans"] as const;

export type Language = (typeof tags)[number];

/** The first of the wanted languages that there is, whatever its region: "es-MX" finds "es". */
export function bestLanguage(wanted: readonly unknown[]): Language {
  const base = (tag: unknown) => String(tag).toLowerCase().split("-")[0];
  return wanted.flatMap((one) => tags.filter((tag) => base(tag) === base(one)))[0] ?? "en";
}

/** What Settings has kept. */
function chosen(): unknown {
  try {
    return JSON.parse(localStorage.getItem("houserook.language") ?? "null");
  } catch {
    return null;
  }
}

export const language = bestLanguage(typeof document === "undefined" ? [] : [chosen(), ...navigator.languages]);

export const direction = language === "ar" ? "rtl" : "ltr";

/** The language as Intl takes it. Arabic has the digits of the board's coordinates and of the moves. */
export const locale = language === "ar" ? "ar-u-nu-latn" : language;
