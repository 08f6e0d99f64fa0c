/** Decides who answers a request, the server or the device, so that no page has to know. */

import { t } from "../../i18n";
import { isSite } from "../address";
import { ApiError, reply } from "../call";
import { away, isOfflineId } from "../reach";
import type { SavedSet } from "../rules";
import type { GameList } from "../types";
import { server } from "./clients";
import { handOver, holds } from "./handover";
import { markOpen } from "./in-use";
import { askDevice, DeviceSocket } from "./link";
import { mirror, mirrored, shelveFeatured } from "./mirror";
import { askServer, askServerInTime, isUnreachable } from "./server";

/** These involve other people, or other devices. */
const serverOnly = /^\/(profile|clubs|tournaments|companions)\b/;

/** After these the device is someone else's, or the profile is taken to be whole. */
const settlesProfile = /^(POST \/profile\/(sign-in|leave)|DELETE \/profile|GET \/profile\/export)$/;

/** What each is kept under, by whoever made it. */
const keys: Record<string, string> = { games: "game/", "rules/saved": "rules/", "lab/runs": "run/" };
const kept = /^\/(games|rules\/saved|lab\/runs)(?:\/([^/]+)|$)/;

/** Milliseconds for which a list waits for the device. */
const patience = 3000;

const inTime = <Result>(work: Promise<Result>) =>
  Promise.race([work.catch(() => undefined), new Promise<undefined>((resume) => setTimeout(resume, patience))]);

const needsServer = () => new ApiError(421, t("offline.needs-server"));

export const isOnDevice = async (kind: string, id: string) =>
  isSite || (isOfflineId(id) && (await holds(keys[kind] + id)));

/** The server's reply, or nothing if there is no server just now. */
const tryServer = async (request: Request) =>
  isSite
    ? undefined
    : askServerInTime(request.clone()).catch((error) => (isUnreachable(error) ? undefined : Promise.reject(error)));

async function isWithFriend(request: Request): Promise<boolean> {
  const { opponent = "friend" } = await request.clone().json();
  return opponent === "friend";
}

type Lists = Partial<GameList> & { rule_sets?: SavedSet[]; runs?: { id: string }[] };

/** A list of the profile's, with whatever is still on the device before the rest. */
async function list(kind: string, request: Request): Promise<Response> {
  const field = kind === "games" ? "games" : kind === "lab/runs" ? "runs" : "rule_sets";
  if (field === "rule_sets") await shelveFeatured();
  await inTime(handOver());
  const response = await tryServer(request);
  if (response && !response.ok) return response;
  const theirs: Lists | undefined = await response?.json();
  if (theirs?.rule_sets) mirror(theirs.rule_sets);
  if (theirs && !(await holds(keys[kind] ?? ""))) return Response.json(theirs);

  const asked = askDevice(request).then((reply): Promise<Lists> => reply.json());
  // The profile's own list is not held up by a device that is slow to start, or can't.
  const own = (await (theirs ? inTime(asked) : asked)) ?? {};
  const others = theirs?.[field] ?? (field === "rule_sets" && !isSite ? await mirrored() : []);
  const all = [...(own[field] ?? []), ...others.filter(({ id }) => !own[field]?.some((one) => one.id === id))];
  return Response.json({ [field]: all, more: own.more || theirs?.more });
}

/** One of the profile's rule sets can be read with no connection. A change to it is saved as a new one. */
async function savedRuleSet(id: string, request: Request): Promise<Response> {
  const response = await tryServer(request);
  if (response) return response;
  const [set] = request.method === "GET" ? await mirrored(id) : [];
  if (set) return Response.json(set);
  return request.method === "PUT" && request.url.endsWith(id) ? askDevice(request) : askServer(request);
}

async function choose(path: string, request: Request): Promise<Response> {
  const { method } = request;
  if (serverOnly.test(path) || (method === "POST" && path === "/games" && (await isWithFriend(request)))) {
    if (isSite) throw needsServer();
    if (settlesProfile.test(`${method} ${path}`)) await handOver(true);
    return askServer(request);
  }
  const [, kind, id] = kept.exec(path) ?? [];
  if (kind && id) {
    if (await isOnDevice(kind, id)) return askDevice(request);
    return kind === "rules/saved" ? savedRuleSet(id, request) : askServer(request);
  }
  if (kind && method === "GET") return list(kind, request);
  return (await tryServer(request)) ?? askDevice(request);
}

/** Has the device note the profile's rule sets. */
export const mirrorRuleSets = () =>
  reply(server.GET("/api/v1/rules/saved")).then(
    ({ rule_sets }) => mirror(rule_sets),
    () => undefined,
  );

export async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace("/api/v1", "");
  const response = await choose(path, request);
  if (path.startsWith("/rules/saved") && request.method !== "GET" && !isSite) void mirrorRuleSets();
  return response;
}

/** A socket to a game that is on the device, or nothing if it is not. */
export async function socketOnDevice(url: string, id: string): Promise<DeviceSocket | undefined> {
  if (!(await isOnDevice("games", id))) return undefined;
  return new DeviceSocket(url, id, markOpen(id));
}

// Whatever was played meanwhile joins the profile: now, and whenever the server comes back.
away.subscribe((gone) => gone || handOver().catch(() => undefined));
