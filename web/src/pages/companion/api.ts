/** The server's routes for the tables that keep the cards. */

import { about, api, reply } from "../../api/http";
import type { Schemas, Ticket } from "../../api/types";

export type CardsView = Schemas["CompanionView"];
export type Choice = Schemas["CompanionChoice"];
export type Entry = Schemas["CompanionEntry"];
export type TableListing = Schemas["Companion"];

export const tableAddress = (id: string) => `/cards/${id}`;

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

function seated(ticket: Ticket): Ticket {
  tabToken(ticket.id, ticket.token);
  return ticket;
}

export const openTable = (body: Schemas["NewCompanion"]) =>
  reply(api.POST("/api/v1/companions", { body })).then(seated);

export const joinTable = (id: string, invite: string) =>
  reply(api.POST("/api/v1/companions/{id}/join", { ...about(id), body: { invite } })).then(seated);

export const takeSeat = (id: string, token = tabToken(id)) =>
  reply(api.POST("/api/v1/companions/{id}/seat", about(id, token))).then(seated);

export const listTables = () => reply(api.GET("/api/v1/companions"));

export const forgetTable = (id: string) => reply(api.DELETE("/api/v1/companions/{id}/seat", about(id)));

export const readTable = ({ id, token }: Pick<Ticket, "id" | "token">) =>
  reply(api.GET("/api/v1/companions/{id}", about(id, token)));

export const actAtTable = ({ id, token }: Ticket, seq: number, action: string) =>
  reply(api.POST("/api/v1/companions/{id}/actions", { ...about(id, token), body: { seq, action } }));
