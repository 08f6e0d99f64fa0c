import { about, api, reply } from "./http";
import type { paths } from "./schema";
import type { NewGame, Ticket } from "./types";

export const gameAddress = (id: string) => `/g/${id}`;

/** Each tab remembers its own seat, so that two tabs of one browser can play each other. */
export function rememberSeat(id: string, token: string): void {
  try {
    sessionStorage.setItem(`houserook.seat.${id}`, token);
  } catch {
    // The device's cookie finds the seat again.
  }
}

export function rememberedSeat(id: string): string | undefined {
  try {
    return sessionStorage.getItem(`houserook.seat.${id}`) ?? undefined;
  } catch {
    return undefined;
  }
}

async function seated(request: Promise<Ticket>): Promise<Ticket> {
  const ticket = await request;
  if (ticket.token) rememberSeat(ticket.id, ticket.token);
  return ticket;
}

export const createGame = (body: NewGame) => seated(reply(api.POST("/api/v1/games", { body })));

export const joinGame = (id: string, invite: string, name: string) =>
  seated(reply(api.POST("/api/v1/games/{id}/join", { ...about(id), body: { invite, name } })));

/** Finds this browser's seat, or takes the one that a private link's token holds. */
export const findSeat = (id: string, token = rememberedSeat(id)) =>
  seated(reply(api.POST("/api/v1/games/{id}/seat", about(id, token))));

export const forgetGame = (id: string) => reply(api.DELETE("/api/v1/games/{id}/seat", about(id)));

export const readInvitation = (id: string, invite: string) =>
  reply(api.POST("/api/v1/games/{id}/invitation", { ...about(id), body: { invite } }));

export const listGames = (limit: number, offset: number) =>
  reply(api.GET("/api/v1/games", { params: { query: { limit, offset } } }));

export const readGame = (id: string, token?: string) => reply(api.GET("/api/v1/games/{id}", about(id, token)));

export const readHint = (id: string, token?: string) => reply(api.GET("/api/v1/games/{id}/hint", about(id, token)));

export const readServer = () => reply(api.GET("/api/v1/server"));

export type TableRequest = "actions" | "resign" | "abort" | "draw" | "takeback" | "rematch" | "chat" | "name" | "cover";

type Body<Route> = Route extends { requestBody: { content: { "application/json": infer Json } } } ? Json : undefined;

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
