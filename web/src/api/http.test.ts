import { afterEach, expect, test, vi } from "vitest";
import { about, api, mayPass, reply } from "./http";

afterEach(() => vi.restoreAllMocks());

const readGame = (signal?: AbortSignal) =>
  reply(api.GET("/api/v1/games/{id}", { ...about("a/b", "secret"), baseUrl: "http://localhost", signal }));

/** A server that never answers. */
const hang = () =>
  vi.spyOn(globalThis, "fetch").mockImplementation(async (_, init) => {
    init?.signal?.throwIfAborted();
    return new Promise(() => undefined);
  });

test("a call carries its token, and gives the reply's body", async () => {
  const fetched = vi.spyOn(globalThis, "fetch").mockResolvedValue(Response.json({ seq: 3 }));
  expect(await readGame()).toEqual({ seq: 3 });
  const request = fetched.mock.calls[0]?.[0] as Request;
  expect([request.url, request.headers.get("Authorization")]).toEqual([
    "http://localhost/api/v1/games/a%2Fb",
    "Bearer secret",
  ]);
});

test.for([
  [Response.json({ detail: "no such game" }, { status: 404 }), "no such game"],
  [new Response("<h1>Bad gateway</h1>", { status: 502 }), "The server answered 502."],
] as const)("a refusal is thrown in words: %#", async ([response, message]) => {
  vi.spyOn(globalThis, "fetch").mockResolvedValue(response);
  await expect(readGame()).rejects.toMatchObject({ status: response.status, message });
});

test("a request that runs out of time counts as a lost connection, but one that is called off doesn't", async () => {
  hang();
  expect(await readGame(AbortSignal.abort()).catch(mayPass)).toBe(false);
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.abort());
  expect(await readGame().catch(mayPass)).toBe(true);
});
