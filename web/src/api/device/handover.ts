/**
 * Moves the device's games and rule sets to the profile. Each is deleted here only once the server has it, and only if
 * it has not changed meanwhile. The server takes a repeat as the same one, so any tab may try at any time.
 */

import { isSite } from "../address";
import { about, mayPass, reply } from "../call";
import { away } from "../reach";
import { device, server, type WaitingGame } from "./clients";
import { isInUse } from "./in-use";
import { disk } from "./link";

/** The versions that the server has taken or refused during this visit. */
const settled = new Set<string>();

/** One that the server refuses stays on the device, and holds up no other. */
async function once(version: string, move: () => Promise<unknown>): Promise<void> {
  if (settled.has(version)) return;
  await move().catch((error) => (mayPass(error) ? Promise.reject(error) : settled.add(version)));
}

async function moveGame({ id, over, events, forgotten }: WaitingGame, regardless: boolean): Promise<void> {
  const drop = (events: number) =>
    reply(device.DELETE("/api/v1/device/games/{id}", { params: { path: { id }, query: { events } } }));
  const send = async () => {
    const body = await reply(device.GET("/api/v1/device/games/{id}", about(id)));
    await reply(server.POST("/api/v1/offline-games", { body }));
    return body.events.length;
  };
  // A game on a screen stays here, since the connection may go again. If it is over, the profile gets a copy.
  if (regardless || !isInUse(id)) await once(`${id} ${events}`, async () => drop(forgotten ? events : await send()));
  else if (over && !forgotten)
    await once(`${id} ${events} copy`, async () => settled.add(`${id} ${await send()} copy`));
}

async function moveRuleSets(regardless: boolean): Promise<void> {
  const { rule_sets } = await reply(device.GET("/api/v1/rules/saved"));
  for (const { id, rules, updated } of rule_sets.toReversed()) {
    if (!regardless && isInUse(id)) continue;
    await once(`${id} ${updated}`, async () => {
      await reply(server.POST("/api/v1/rules/saved", { body: { rules } }));
      await reply(device.DELETE("/api/v1/device/rules/{id}", { params: { path: { id }, query: { updated } } }));
    });
  }
}

async function moveAll(regardless: boolean): Promise<void> {
  if (isSite || away.peek()) return;
  if (await holds("game/"))
    for (const game of await reply(device.GET("/api/v1/device/games"))) await moveGame(game, regardless);
  if (await holds("rules/")) await moveRuleSets(regardless);
}

/** Whether the device has a record whose key starts so. A browser that refuses storage has none. */
export const holds = (prefix: string) => disk.has(prefix).catch(() => false);

let last: Promise<unknown> = Promise.resolve();

/** Moves what is not in use, or with `regardless` everything. It fails if the server goes away meanwhile. */
export function handOver(regardless = false): Promise<void> {
  const moved = last.then(() => moveAll(regardless));
  last = moved.catch(() => undefined);
  return moved;
}
