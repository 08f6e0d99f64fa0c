/** One call of the API, whoever answers it. */

import { t } from "../i18n";

/** A refusal by the server, or (status 0) a failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** Which refusal it is, where a status has several. */
    readonly code?: string,
  ) {
    super(message);
  }
}

/** Whether asking again later could give another answer. */
export function mayPass(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

/** Seconds that a request may take, reply and all. The slow ones wait for the computer, or carry a file. */
const timeouts = { quick: 5, usual: 20, slow: 600 };
const slowRoutes = /^\/api\/v1\/(analysis|reviews|offline-games|pgn(\/game|\/export)?|games\/[^/]+\/hint)$/;
/** A player is waiting for these in mid-game, and each is safe to make again. */
const quickRoutes = /^\/api\/v1\/(games|companions)\/[^/]+\/(actions|chat|cover|coach\/\w+)$/;

/** Fetches the whole of a reply in time, or throws an ApiError. A caller's own abort stays what it is. */
export async function fetchWhole(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const seconds = timeouts[slowRoutes.test(pathname) ? "slow" : quickRoutes.test(pathname) ? "quick" : "usual"];
  try {
    const signal = AbortSignal.any([request.signal, AbortSignal.timeout(1000 * seconds)]);
    const response = await fetch(request, { signal });
    await response.clone().arrayBuffer();
    return response;
  } catch (error) {
    if (request.signal.aborted) throw error;
    throw new ApiError(0, t("network.unreachable"));
  }
}

type Outcome<Body> = { response: Response; data?: Body; error?: { detail?: string; code?: string } };

/** The body of a call's reply. A refusal is thrown as an ApiError. */
export async function reply<Body>(call: Promise<Outcome<Body>>): Promise<Body> {
  const { response, data, error } = await call;
  if (response.ok) return data as Body;
  const { status } = response;
  throw new ApiError(status, error?.detail ?? t("network.refused", { status }), error?.code);
}

/** The options of a call about one game, table, run or rule set; with a token, as that seat. */
export const about = (id: string, token?: string) => ({
  params: { path: { id } },
  headers: { Authorization: token ? `Bearer ${token}` : undefined },
});
