/** The profile's saved rule sets as the server last listed them, by their share codes, to be played with no connection. */

import { root, siteRules } from "../address";
import { reply } from "../call";
import type { SavedSet } from "../rules";
import { device } from "./clients";

/** As a `houserook.` key, it goes when the device moves to another profile. */
const key = "houserook.rule-sets";

type Noted = Pick<SavedSet, "id" | "updated" | "code">;

export function mirror(sets: SavedSet[]): void {
  try {
    localStorage.setItem(key, JSON.stringify(sets.map(({ id, updated, code }): Noted => ({ id, updated, code }))));
  } catch {
    // They are then only on the server.
  }
}

function noted(): Noted[] {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

/** All of them, or the one with an id. */
export async function mirrored(only?: string): Promise<SavedSet[]> {
  const describe = async ({ id, updated, code }: Noted) => {
    const { sheet } = await reply(device.POST("/api/v1/rules/check", { body: { rules: code } }));
    return sheet ? [{ ...sheet, id, updated }] : [];
  };
  const wanted = noted().filter(({ id }) => !only || id === only);
  return (await Promise.all(wanted.map(describe))).flat();
}

/** Puts a site's own game among the visitor's rule sets, once, so that it is on their home page. */
export async function shelveFeatured(): Promise<void> {
  const shelved = `houserook-featured ${root}`;
  try {
    if (!siteRules || localStorage.getItem(shelved) === siteRules) return;
    await reply(device.POST("/api/v1/rules/saved", { body: { rules: siteRules } }));
    localStorage.setItem(shelved, siteRules);
  } catch {
    // The site's own address still opens on it.
  }
}
