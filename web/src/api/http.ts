/** A refusal by the server, or (status 0) a failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** The whole body of the refusal, for callers that know its shape. */
    readonly body?: unknown,
  ) {
    super(message);
  }
}

/** Whether asking again later could give another answer. */
export function mayPass(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON, or a Blob as it is; the method then defaults to POST. */
  body?: unknown;
  /** A seat's token. */
  token?: string | undefined;
  signal?: AbortSignal;
}

/** Calls `/api/v1` + path, and returns the JSON reply or throws an ApiError. */
export async function api<Reply>(path: string, options: RequestOptions = {}): Promise<Reply> {
  return parse(await apiText(path, options)) as Reply;
}

/** As `api`, for a reply that is not JSON. */
export async function apiText(path: string, options: RequestOptions = {}): Promise<string> {
  const { body, token, signal } = options;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = body instanceof Blob;
  if (body !== undefined) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const method = options.method ?? (body === undefined ? "GET" : "POST");

  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/v1${path}`, { method, headers, signal, body: raw ? body : JSON.stringify(body) });
    text = await response.text();
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ApiError(0, "The server can't be reached. Check the connection and try again.");
  }
  if (response.ok) return text;
  const problem = parse(text);
  throw new ApiError(response.status, detail(problem) ?? `The server answered ${response.status}.`, problem);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function detail(problem: unknown): string | undefined {
  const text = (problem as { detail?: unknown } | undefined)?.detail;
  return typeof text === "string" ? text : undefined;
}

/** Any error as a sentence to show. */
export function errorText(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
