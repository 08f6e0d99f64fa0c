/** Asks the server, and keeps track of whether it is there. */

import { t } from "../../i18n";
import { isSite } from "../address";
import { ApiError, fetchWhole } from "../call";
import { away } from "../reach";

/** Milliseconds: how long a request goes unanswered before the server is looked for, how long that may take, and how often. */
const [suspense, lookTime, lookEvery] = [2000, 3000, 3000];

let nextLook: ReturnType<typeof setTimeout> | undefined;

function note(reached: boolean): void {
  clearTimeout(nextLook);
  away.value = !reached;
  if (!reached) nextLook = setTimeout(look, lookEvery);
}

export const unreachable = () => new ApiError(0, t("offline.needs-connection"));

export const isUnreachable = (error: unknown) => error instanceof ApiError && error.status === 0;

/** A proxy or a network's sign-in page answers in the server's place, and not in JSON. */
const isStandIn = ({ status, headers, redirected }: Response) =>
  (status >= 502 || redirected) && !headers.get("Content-Type")?.includes("json");

export async function askServer(request: Request): Promise<Response> {
  const response = await fetchWhole(request).catch((error) =>
    isUnreachable(error) ? undefined : Promise.reject(error),
  );
  const reached = response && !isStandIn(response);
  note(!!reached);
  if (!reached) throw unreachable();
  return response;
}

async function look(): Promise<void> {
  const signal = AbortSignal.timeout(lookTime);
  await askServer(new Request("/api/v1/server", { signal })).catch(() => note(false));
}

if (!isSite) void look();
addEventListener("online", () => away.peek() && look());

/** `askServer`, which fails within seconds if the server is away, where a dead network would leave it waiting. */
export async function askServerInTime(request: Request): Promise<Response> {
  if (away.peek()) throw unreachable();
  const doubt = setTimeout(look, suspense);
  const givenUp = new AbortController();
  const stopWatching = away.subscribe((gone) => gone && givenUp.abort());
  try {
    return await askServer(new Request(request, { signal: AbortSignal.any([request.signal, givenUp.signal]) }));
  } catch (error) {
    throw givenUp.signal.aborted && !request.signal.aborted ? unreachable() : error;
  } finally {
    clearTimeout(doubt);
    stopWatching();
  }
}
