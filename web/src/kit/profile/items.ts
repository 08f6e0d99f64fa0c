/** Which of the browser's stored values follow a profile, and how they are packed into its items. */

const prefix = "houserook.";

/** A value that is not listed, such as a running chess clock, stays on its device. */
const settings = (
  "theme board sound always-queen nickname coach opponent colour level game-clock paper thrifty lines " +
  "language figurines"
)
  .split(" ")
  .map((name) => prefix + name);

const isStudy = (key: string) => key.startsWith(`${prefix}variations.`);

/** Studies' lines are spread over several items, since each has a limit. */
const studyItems = 16;

/** A short stand-in for a text, to tell whether it has changed. */
export function digest(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

/** The item that holds a key's text as it is, beside others. Of two changes to one key, the later stands. */
export function bundleOf(key: string): string | undefined {
  if (isStudy(key)) return `variations.${digest(key) % studyItems}`;
  return key === `${prefix}puzzle-hints` ? "puzzle-hints" : settings.includes(key) ? "settings" : undefined;
}

const mapValues = (record: unknown, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, change(value)]));

/** Progress is packed so that the server can join two devices' into one: lists unite, and the greater number stands. */
export const progress = [
  {
    key: `${prefix}lessons`,
    item: "progress.lessons",
    pack: (ids: unknown) => String(ids).split(" ").filter(Boolean),
    unpack: (ids: unknown) => (Array.isArray(ids) ? ids.map((id) => `${id} `).join("") : ""),
  },
  {
    key: `${prefix}puzzles`,
    item: "progress.puzzles",
    pack: (solved: unknown) => mapValues(solved, (how) => (how === "alone" ? 2 : 1)),
    unpack: (solved: unknown) => mapValues(solved, (how) => (how === 2 ? "alone" : "helped")),
  },
];

/** The keys to drop when the device moves. Studies stay if its profile is joined to the next, as the server keeps only one's. */
export const keysToDrop = (joined: boolean) =>
  Object.keys(localStorage).filter((key) => key.startsWith(prefix) && !(joined && isStudy(key)));
