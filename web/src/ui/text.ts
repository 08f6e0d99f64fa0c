export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** About how wide a text is, in Latin letters: a Chinese, Japanese or Korean character is two, and a mark is none. */
export const widthOf = (text: string) =>
  text.replace(/[\p{M}\p{Cf}]/gu, "").replace(/[\u2e80-\ud7ff\uf900-\uffef]/g, "xx").length;

/** Joins the class names that are set. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
