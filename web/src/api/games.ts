import { api } from "./http";
import type { About, GameList, Hint, Invitation, NewGame, Ticket, View } from "./types";

const path = (id: string, rest = "") => `/games/${encodeURIComponent(id)}${rest}`;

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

export const createGame = (body: NewGame) => seated(api("/games", { body }));

export const joinGame = (id: string, invite: string, name: string) =>
  seated(api(path(id, "/join"), { body: { invite, name } }));

/** Finds this browser's seat, or takes the one that a private link's token holds. */
export const findSeat = (id: string, token = rememberedSeat(id)) =>
  seated(api(path(id, "/seat"), { method: "POST", token }));

export const forgetGame = (id: string) => api<void>(path(id, "/seat"), { method: "DELETE" });

export const readInvitation = (id: string, invite: string) =>
  api<Invitation>(path(id, "/invitation"), { body: { invite } });

export const listGames = (limit: number, offset: number) => api<GameList>(`/games?limit=${limit}&offset=${offset}`);

export const readGame = (id: string, token?: string) => api<View>(path(id), { token });

export const readHint = (id: string, token?: string) => api<Hint>(path(id, "/hint"), { token });

export const readServer = () => api<About>("/server");

export type TableRequest = "actions" | "resign" | "abort" | "draw" | "takeback" | "rematch" | "chat" | "name";

export const askTable = (id: string, token: string | undefined, request: TableRequest, body?: object) =>
  api<View>(path(id, `/${request}`), { method: "POST", token, body });

export function socketAddress(id: string): string {
  return `${location.origin.replace(/^http/, "ws")}/api/v1${path(id, "/socket")}`;
}
