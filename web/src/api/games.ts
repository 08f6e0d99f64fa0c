import { about, api, reply } from "./http";
import type { paths } from "./schema";
import { TabSeats } from "./seats";
import type { NewGame } from "./types";

export const gameAddress = (id: string) => `/g/${id}`;

export const gameSeats = new TabSeats("houserook.seat.");

export const createGame = (body: NewGame) => reply(api.POST("/api/v1/games", { body })).then(gameSeats.keep);

export const joinGame = (id: string, invite: string, name: string) =>
  reply(api.POST("/api/v1/games/{id}/join", { ...about(id), body: { invite, name } })).then(gameSeats.keep);

/** Finds this browser's seat, or takes the one that a private link's token holds. */
export const findSeat = (id: string, token = gameSeats.token(id)) =>
  reply(api.POST("/api/v1/games/{id}/seat", about(id, token))).then(gameSeats.keep);

export const forgetGame = (id: string) =>
  reply(api.DELETE("/api/v1/games/{id}/seat", about(id))).then(() => gameSeats.forget(id));

export const readInvitation = (id: string, invite: string) =>
  reply(api.POST("/api/v1/games/{id}/invitation", { ...about(id), body: { invite } }));

export const listGames = (limit: number, offset: number) =>
  reply(api.GET("/api/v1/games", { params: { query: { limit, offset } } }));

/** The options of a call whose reply leaves out the messages that the page has already. */
const after = (id: string, token?: string, messages?: number) => ({
  ...about(id, token),
  params: { path: { id }, query: { messages } },
});

export const readGame = (id: string, token?: string, messages?: number) =>
  reply(api.GET("/api/v1/games/{id}", after(id, token, messages)));

export const sendAction = (id: string, token: string | undefined, messages: number, seq: number, action: string) =>
  reply(api.POST("/api/v1/games/{id}/actions", { ...after(id, token, messages), body: { seq, action } }));

export const readHint = (id: string, token?: string) => reply(api.GET("/api/v1/games/{id}/hint", about(id, token)));

export const readServer = () => reply(api.GET("/api/v1/server"));

export type TableRequest = "resign" | "abort" | "draw" | "takeback" | "rematch" | "chat" | "read" | "cover";

type Body<Route> = Route extends { requestBody?: { content: { "application/json": infer Json } } } ? Json : undefined;

/** What one of a table's requests carries. */
export type TableBody<Request extends TableRequest> = Body<paths[`/api/v1/games/{id}/${Request}`]["post"]>;

export function askTable<Request extends TableRequest>(
  id: string,
  token: string | undefined,
  request: Request,
  body?: TableBody<Request>,
) {
  const route: TableRequest = request;
  // The signature has matched the body to its route, which the client can't do for several routes at once.
  return reply(api.POST(`/api/v1/games/{id}/${route}`, { ...about(id, token), body: body as never }));
}
