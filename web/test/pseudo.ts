/**
 * A pseudo-language, which no user gets. Every word that comes from a catalogue, the page's or the server's, is marked
 * with a soft hyphen after its first letter. Neither the eye nor a locator sees that, so the tour runs as it does in
 * English, and `foreignFaults` then finds the words with no mark, and what would be cut off if the marked ones were longer.
 */

import type { BrowserContext } from "playwright-core";

/** Runs in the page, before its own scripts. */
function markWords(): void {
  const mark = (text: string) => text.replace(/(?<![\p{L}\u00ad\\])(?!Houserook)\p{L}(?=\p{L}{2})/gu, "$&\u00ad");

  /** A compiled message: text, or a list of text and arguments. Lists of names and genders are data, and stay. */
  function markMessage(message: unknown): unknown {
    if (typeof message === "string") return /^(neuter|([a-z]+ ){11,}[a-z]+)$/.test(message) ? message : mark(message);
    if (!Array.isArray(message)) return message;
    return message.map((part) => {
      if (!Array.isArray(part) || part.length < 3) return Array.isArray(part) ? part : mark(part);
      const [name, how, inner] = part;
      if (how === "tag") return [name, how, markMessage(inner)];
      return [name, how, Object.fromEntries(Object.entries(inner).map(([key, one]) => [key, markMessage(one)]))];
    });
  }

  // The server brackets each of its messages when it is asked for en-XA.
  const parse = JSON.parse;
  const unbracket = (text: string): string =>
    text.includes("⟧") ? unbracket(text.replace(/(?:⟦([^⟦⟧]*))?⟧/, (_, words = "") => mark(words))) : text;
  JSON.parse = (text, reviver) => parse(unbracket(String(text)), reviver);
  Response.prototype.json = async function (this: Response) {
    const body = JSON.parse(await this.text());
    return this.url.includes("/words/") ? body.map(markMessage) : body;
  };
  const request = fetch;
  window.fetch = (input, init) => {
    if (input instanceof Request) input.headers.set("Accept-Language", "en-XA");
    return request(input, init);
  };
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(String(url).replace("lang=en", "lang=en-XA"));
    }
  };

  // Intl words lists and times in the page's language.
  const { format: list } = Intl.ListFormat.prototype;
  Intl.ListFormat.prototype.format = function (items) {
    return list.call(this, items).replace(" and ", mark(" and "));
  };
  const { format: ago } = Intl.RelativeTimeFormat.prototype;
  Intl.RelativeTimeFormat.prototype.format = function (n: number, unit: Intl.RelativeTimeFormatUnit) {
    return mark(ago.call(this, n, unit));
  };

  const written = Number.prototype.toLocaleString;
  Number.prototype.toLocaleString = function (locale?: Intl.LocalesArgument, options?: Intl.NumberFormatOptions) {
    return mark(written.call(this, locale, options));
  };

  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { hyphens: none !important }");
  document.adoptedStyleSheets = [sheet];
}

export const inPseudoLanguage = (context: BrowserContext) => context.addInitScript(markWords);

/** Runs in the page. `own` are the words that users typed, and names that are the same in every language. */
export function foreignFaults(own: string[]): string[] {
  const found = new Set<string>();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const exempt = "[lang=en]:not(html), [translate=no], code, kbd, textarea, noscript, style";
  function read(text: string, element: Element) {
    if (element.closest(exempt)) return;
    const plain = text.replace(/\S*[\d/@\u00ad]\S*/g, "").match(/\p{L}*\p{Ll}{2}\p{L}*/gu) ?? [];
    const words = plain.filter((word) => word.length > 2 && !own.includes(word.toLowerCase()));
    if (words.length)
      found.add(`untranslated: ${words.slice(0, 6).join(" ")} (${element.className || element.tagName})`);
  }

  const texts: Text[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const { data, parentElement } of texts) if (parentElement) read(data, parentElement);
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"])
    for (const element of root.querySelectorAll(`[${name}]`)) read(element.getAttribute(name) ?? "", element);
  if (!document.querySelector("h1[lang=en]")) read(document.title, document.body);

  // Cards and printed sheets choose their type's size by the length of their text, which they aren't told of here.
  const stretched = texts.filter(
    ({ data, parentElement }) =>
      data.includes("\u00ad") &&
      parentElement?.checkVisibility() &&
      !parentElement.closest(".sr-only, svg, option, [data-part=card], .PrintPage-kit"),
  );
  const before = stretched.map(({ data }) => data);
  for (const text of stretched)
    text.data = text.data.replace(
      /\p{L}\u00ad\p{L}+/gu,
      (word) => word + "énàéñà".slice(0, Math.round(0.3 * word.length)),
    );

  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth + 1) found.add("longer words make the page too wide");
  const range = document.createRange();
  for (const text of stretched) {
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    for (let box = text.parentElement; box && words.width > 0 && words.bottom > 0; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(box);
      // What scrolls, or ends in an ellipsis, says that there is more.
      if (box.clientWidth <= 1 || textOverflow === "ellipsis" || webkitLineClamp !== "none") break;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const [across, down] = [
        Math.max(left - words.left, words.right - right),
        Math.max(top - words.top, words.bottom - bottom),
      ];
      const holdsWidth = overflowX !== "visible" || box.matches(".Button, html");
      const scrolls = (overflow: string) => /auto|scroll/.test(overflow);
      if (scrolls(overflowX) && !box.matches(".Dialog-body")) break;
      if ((holdsWidth && across > 2) || (/hidden|clip/.test(overflowY) && down > 4))
        found.add(`clipped by ${box.className || box.tagName}: ${text.data.slice(0, 30)}`);
      if (scrolls(overflowY) || box.matches("dialog")) break;
    }
  }
  for (const [place, text] of stretched.entries()) text.data = before[place] ?? "";
  return [...found];
}
