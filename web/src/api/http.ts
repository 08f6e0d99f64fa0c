import createClient from "openapi-fetch";
import { language, t } from "../i18n";
import { sentence } from "../i18n/formats";
import type { paths } from "./schema";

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
const slowRoutes = /^\/api\/v1\/(analysis|reviews|pgn(\/game|\/export)?|games\/[^/]+\/hint)$/;
/** A player is waiting for these in mid-game, and each is safe to make again. */
const quickRoutes = /^\/api\/v1\/(games|companions)\/[^/]+\/(actions|chat|cover|coach\/\w+)$/;

/** Fetches the whole of a reply in time, or throws an ApiError. A caller's own abort stays what it is. */
async function send(request: Request): Promise<Response> {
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

/** The server's routes, typed from its OpenAPI document. Pass a call to `reply`. */
export const api = createClient<paths>({ fetch: send, headers: { "Accept-Language": language } });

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

/** Any error as a sentence to show. */
export function errorText(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}
