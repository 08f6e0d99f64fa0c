import createClient from "openapi-fetch";
import { language } from "../i18n";
import { sentence } from "../i18n/formats";
import { fetchWhole, reply } from "./call";
import { isKept } from "./reach";
import type { paths } from "./schema";

export { ApiError, about, mayPass, reply } from "./call";

/** Asks the server, or where the app is stored, whichever of it and the device can answer. */
async function send(request: Request): Promise<Response> {
  const device = isKept() ? await import("./device/route").catch(() => undefined) : undefined;
  return (device?.answer ?? fetchWhole)(request);
}

const headers = { "Accept-Language": language };

/** The routes, typed from the server's OpenAPI document. Pass a call to `reply`. */
export const api = createClient<paths>({ fetch: send, headers });

/** The file at an address of the API, with the name that it asks to be saved under. */
export async function fetchFile(url: string): Promise<{ name: string; content: Blob }> {
  const response = await send(new Request(url, { headers }));
  if (!response.ok) await reply(response.json().then((error) => ({ response, error })));
  const [, name = ""] = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  return { name, content: await response.blob() };
}

/** Any error as a sentence to show. */
export function errorText(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}
