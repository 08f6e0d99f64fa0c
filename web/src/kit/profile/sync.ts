/**
 * Keeps the browser's settings and progress in step with its profile. Pages read and write the browser's storage alone,
 * so they start at once and work offline; what has changed there since the last exchange is sent, and the rest is fetched.
 */

import { mayPass } from "../../api/http";
import { type Profile, readProfile, saveItem } from "./api";
import { claimTab, ownerKey, profile } from "./current";
import { bundleOf, digest, keysToDrop, progress } from "./items";

/** The digest of each key's text at the last exchange. */
const sentKey = "houserook.sent";
/** Set while this browser asks to move: to "join" or to "switch". */
const movingKey = "houserook.moving";
const settleTime = 400;

function parsed(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Writes a key unless the page has changed it meanwhile, and tells this tab as the browser tells the others. */
function receive(key: string, before: string | null, text: string | undefined): void {
  if (localStorage.getItem(key) !== before || before === (text ?? null)) return;
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  dispatchEvent(new StorageEvent("storage", { key }));
}

/** Gives the storage to a profile. It is emptied first, unless it was nobody's or the browser has only lost its cookie. */
function claimStorage(who: Profile): void {
  const [owner, before] = [`${who.devices[0]?.id} ${who.id}`, localStorage.getItem(ownerKey)];
  if (owner === before) return;
  const moving = localStorage.getItem(movingKey);
  const lostCookie = !moving && !who.way_back && before?.split(" ")[0] !== who.devices[0]?.id;
  const dropped = moving || (before && !lostCookie) ? keysToDrop(moving === "join") : [];
  for (const key of dropped) receive(key, localStorage.getItem(key), undefined);
  localStorage.removeItem(sentKey);
  localStorage.setItem(ownerKey, owner);
}

async function exchangeProgress(who: Profile): Promise<void> {
  for (const { key, item, pack, unpack } of progress) {
    const [before, own] = [localStorage.getItem(key), parsed(key)];
    let kept = who.items[item];
    if (own && (!kept || JSON.stringify(unpack(kept)) !== before))
      kept = (await saveItem(who.id, item, pack(own))).value;
    if (kept) receive(key, before, JSON.stringify(unpack(kept)));
  }
}

async function exchangeBundle(who: Profile, item: string): Promise<void> {
  const sent: Record<string, number | undefined> = { ...(parsed(sentKey) as object) };
  const kept: Record<string, string | undefined> = { ...(who.items[item] as object) };
  const keys = new Set([localStorage, sent, kept].flatMap(Object.keys).filter((key) => bundleOf(key) === item));
  const own = new Map([...keys].map((key) => [key, localStorage.getItem(key)]));
  const changed = [...own].filter(([key, text]) =>
    text === null ? key in sent : digest(text) !== sent[key] || !who.items[item],
  );
  for (const [key, text] of changed) kept[key] = text ?? undefined;
  if (changed.length) await saveItem(who.id, item, kept);
  for (const [key, before] of own) {
    const text = kept[key];
    receive(key, before, text);
    sent[key] = text === undefined ? undefined : digest(text);
  }
  localStorage.setItem(sentKey, JSON.stringify(sent));
}

/** Returns the profile, and the failures of whatever could not be sent. None of those holds up the rest. */
async function exchange(next?: (who: Profile) => string): Promise<[Profile, unknown[]]> {
  const who = await readProfile();
  const failures: unknown[] = [];
  const note = (error: unknown) => failures.push(error);
  profile.value = who;
  try {
    claimStorage(who);
    // The sign-in page shows nothing of the last profile, and may hold a link's secret.
    if (claimTab() && !next && location.pathname !== "/sign-in") location.reload();
    await exchangeProgress(who).catch(note);
    const own = [localStorage, parsed(sentKey) ?? {}].flatMap(Object.keys).map(bundleOf);
    const theirs = Object.values(who.items).flatMap((item) => Object.keys(item ?? {}).map(bundleOf));
    for (const item of new Set([...own, ...theirs])) if (item) await exchangeBundle(who, item).catch(note);
  } catch {
    // A browser that refuses storage has nothing to keep in step.
  }
  if (next) location.replace(next(who));
  return [who, failures];
}

let last: Promise<unknown> = Promise.resolve();

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(() => work());
  last = result.catch(() => undefined);
  return result;
}

/** Sends and fetches what has changed, and returns the profile as it then is. */
export const syncProfile = () => inTurn(exchange).then(([who]) => who);

function setMoving(how: string | undefined): void {
  try {
    if (how) localStorage.setItem(movingKey, how);
    else localStorage.removeItem(movingKey);
  } catch {
    // There is then no storage to empty.
  }
}

/** Saves what is unsent, moves the device to another profile by a request, and opens a page as that profile. */
export const moveDevice = (how: "join" | "switch", request: () => Promise<unknown>, next: (who: Profile) => string) =>
  inTurn(async () => {
    const [, failures] = await exchange();
    if (failures.some(mayPass)) throw failures.find(mayPass);
    setMoving(how);
    try {
      await request();
    } catch (error) {
      await exchange(); // only the reply may have been lost
      setMoving(undefined);
      throw error;
    }
    await exchange(next);
    setMoving(undefined);
  });

/** Starts the exchanges. One that fails is made good by the next. */
export function keepInStep(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const now = () => syncProfile().catch(() => undefined);
  addEventListener("stored", (event) => {
    const key = (event as CustomEvent<string>).detail;
    if (!bundleOf(key) && !progress.some((kind) => kind.key === key)) return;
    clearTimeout(timer);
    timer = setTimeout(now, settleTime);
  });
  addEventListener("online", now);
  document.addEventListener("visibilitychange", now);
  now();
}
