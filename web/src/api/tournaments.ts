/** The server's routes for tournaments. The page goes by the device's cookie, and keeps none of their tokens. */

import { numbered, wallOf } from "./clubs";
import { about, api, reply } from "./http";
import type { Schemas } from "./types";

export type Tournament = Schemas["TournamentView"];
export type TournamentListing = Schemas["TournamentListing"];
export type Standing = Schemas["Standing"];
export type Pairing = Schemas["PairingView"];
export type Result = NonNullable<Pairing["result"]>;

export const createTournament = (body: Schemas["NewTournament"]) => reply(api.POST("/api/v1/tournaments", { body }));

/** With `top` 0 it has no lists, only the state of play and the caller's part in it. */
export const readTournament = (id: string, query: { round?: number; top?: number }, signal: AbortSignal) =>
  reply(api.GET("/api/v1/tournaments/{id}", { params: { path: { id }, query }, signal }));

export const readTournamentWall = (id: string, limit: number, signal: AbortSignal) =>
  reply(api.GET("/api/v1/tournaments/{id}/games", wallOf(id, limit, signal)));

export const joinTournament = (id: string, name?: string) =>
  reply(api.POST("/api/v1/tournaments/{id}/join", { ...about(id), body: { name } }));

export const listPlayers = (id: string, body: Schemas["Entries"]) =>
  reply(api.POST("/api/v1/tournaments/{id}/players", { ...about(id), body }));

export const changePlayer = (id: string, number: number, body: Schemas["PlayerChange"]) =>
  reply(api.PUT("/api/v1/tournaments/{id}/players/{number}", { ...numbered(id, number), body }));

/** It names the round, so that a repeat pairs nothing more. */
export const startRound = (id: string, round: number, wooden: boolean) =>
  reply(api.POST("/api/v1/tournaments/{id}/rounds", { ...about(id), body: { round, wooden } }));

export const setResult = (id: string, { round, board }: Pairing, result: Result) =>
  reply(api.PUT("/api/v1/tournaments/{id}/results", { ...about(id), body: { round, board, result } }));

export const pauseTournament = (id: string, paused: boolean) =>
  reply(api.PUT("/api/v1/tournaments/{id}/paused", { ...about(id), body: { paused } }));

export const finishTournament = (id: string) => reply(api.POST("/api/v1/tournaments/{id}/finish", about(id)));

export const deleteTournament = (id: string) => reply(api.DELETE("/api/v1/tournaments/{id}", about(id)));

export const tournamentFile = (id: string, name: "standings.csv" | "games.pgn") => `/api/v1/tournaments/${id}/${name}`;
