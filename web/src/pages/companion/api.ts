/** The server's routes for the tables that keep the cards. */

import { about, api, reply } from "../../api/http";
import { TabSeats } from "../../api/seats";
import type { CardFace, PieceGuide, Schemas, Ticket } from "../../api/types";

/** The page reads the pieces and the cards' words once, if the rules have their own, and adds them to each view. */
export type CardsView = Schemas["CompanionView"] & {
  pieces?: PieceGuide[] | undefined;
  faces?: CardFace[] | undefined;
};
export type Choice = Schemas["CompanionChoice"];
export type Entry = Schemas["CompanionEntry"];
export type TableListing = Schemas["Companion"];

export const tableAddress = (id: string) => `/cards/${id}`;

export const tableSeats = new TabSeats("houserook.companion.");

export const openTable = (body: Schemas["NewCompanion"]) =>
  reply(api.POST("/api/v1/companions", { body })).then(tableSeats.keep);

export const joinTable = (id: string, invite: string) =>
  reply(api.POST("/api/v1/companions/{id}/join", { ...about(id), body: { invite } })).then(tableSeats.keep);

export const takeSeat = (id: string, token = tableSeats.token(id)) =>
  reply(api.POST("/api/v1/companions/{id}/seat", about(id, token))).then(tableSeats.keep);

export const listTables = () => reply(api.GET("/api/v1/companions"));

export const forgetTable = (id: string) =>
  reply(api.DELETE("/api/v1/companions/{id}/seat", about(id))).then(() => tableSeats.forget(id));

export const readTable = ({ id, token }: Pick<Ticket, "id" | "token">) =>
  reply(api.GET("/api/v1/companions/{id}", about(id, token)));

export const actAtTable = ({ id, token }: Ticket, seq: number, action: string) =>
  reply(api.POST("/api/v1/companions/{id}/actions", { ...about(id, token), body: { seq, action } }));
