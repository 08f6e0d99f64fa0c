/** The server's routes for the tables that keep the cards. */

import { api } from "../../api/http";
import type { components } from "../../api/schema";
import type { Ticket } from "../../api/types";

type Schemas = components["schemas"];
export type CardsView = Schemas["CompanionView"];
export type Choice = Schemas["CompanionChoice"];
export type Entry = Schemas["CompanionEntry"];
export type TableListing = Schemas["Companion"];

export const tableAddress = (id: string) => `/cards/${id}`;

const path = (id: string, rest = "") => `/companions/${encodeURIComponent(id)}${rest}`;

/** A tab remembers its own seat, so that two tabs of one browser can try a table out. Failing that, the device's cookie finds one. */
export function tabToken(id: string, token?: string): string | undefined {
  const key = `houserook.companion.${id}`;
  try {
    if (token) sessionStorage.setItem(key, token);
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

async function sit(route: string, options: { body?: object; token?: string }): Promise<Ticket> {
  const ticket = await api<Ticket>(route, { method: "POST", ...options });
  tabToken(ticket.id, ticket.token);
  return ticket;
}

export const openTable = (body: Schemas["NewCompanion"]) => sit("/companions", { body });

export const joinTable = (id: string, invite: string) => sit(path(id, "/join"), { body: { invite } });

export const takeSeat = (id: string, token = tabToken(id)) => sit(path(id, "/seat"), { token });

export const listTables = () => api<Schemas["CompanionList"]>("/companions");

export const forgetTable = (id: string) => api<void>(path(id, "/seat"), { method: "DELETE" });

/** With the table's present seq as `after`, the reply waits for a change. */
export const readTable = ({ id, token }: Pick<Ticket, "id" | "token">, after = 0, signal?: AbortSignal) =>
  api<CardsView>(path(id, `?after=${after}`), { token, signal });

export const actAtTable = ({ id, token }: Ticket, seq: number, action: string) =>
  api<CardsView>(path(id, "/actions"), { token, body: { seq, action }, signal: AbortSignal.timeout(8000) });
