/** Moves as rays, for drawing and tapping. Only the server reads and writes Betza's notation. */

import { convertMoves, type Ray, type RuleSet } from "../../api/rules";
import { valueAt, withValue } from "../rulebook/draft";

/** The range of a ray with no limit. */
export const unlimited = 7;

/** The rays of each text that the server has read or written. */
const known = new Map<string, readonly Ray[]>([["", []]]);

export const knownRays = (text: string) => known.get(text);

export async function readMoves(text: string, signal: AbortSignal): Promise<readonly Ray[]> {
  const rays = known.get(text) ?? (await convertMoves({ text }, signal)).rays ?? [];
  known.set(text, rays);
  return rays;
}

/**
 * In a draft, a piece or a rank holds its tapped moves as `drawn` until the server has put them into text. So they
 * follow it through a change of name, and outlast a lost connection. This returns the rules with all of them written.
 */
export async function writeDrawn(rules: RuleSet, signal: AbortSignal): Promise<RuleSet> {
  const fields = [
    ...Object.keys(rules.pieces ?? {}).map((name) => [`pieces.${name}`, "moves"]),
    ...Object.keys(rules.ranks ?? {}).map((name) => [`ranks.${name}`, "adds"]),
  ];
  let written = rules;
  for (const [path, field] of fields) {
    const drawn = valueAt(rules, `${path}.drawn`) as Ray[] | undefined;
    if (!drawn) continue;
    const { text = "", rays = [] } = await convertMoves({ rays: drawn }, signal);
    known.set(text, rays);
    written = withValue(withValue(written, `${path}.drawn`, undefined), `${path}.${field}`, text);
  }
  return written;
}
