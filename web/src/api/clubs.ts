/** The server's routes for clubs. The device's cookie says who is asking. */

import { gameSeats } from "./games";
import { about, api, reply } from "./http";
import type { Schemas } from "./types";

export type Club = Schemas["ClubView"];
export type Member = Schemas["MemberView"];
export type Challenge = Schemas["Challenge"];
export type Shelved = Schemas["Shelved"];
export type SignInCards = Schemas["SignInCards"];
export type Wall = Schemas["Wall"];
export type LiveGame = Schemas["LiveGame"];

/** The options of a call about a numbered part of a club or a tournament. */
export const numbered = (id: string, number: number) => ({ params: { path: { id, number } } });

/** The options of a call for the first so many games in play. */
export const wallOf = (id: string, limit: number, signal: AbortSignal) => ({
  params: { path: { id }, query: { limit } },
  signal,
});

export const createClub = (body: Schemas["NewClub"]) => reply(api.POST("/api/v1/clubs", { body }));

export const readClubInvitation = (body: Schemas["ClubCode"]) => reply(api.POST("/api/v1/clubs/invitation", { body }));

export const joinClub = (body: Schemas["ClubEntry"]) => reply(api.POST("/api/v1/clubs/join", { body }));

export const readClub = (id: string, signal?: AbortSignal) =>
  reply(api.GET("/api/v1/clubs/{id}", { ...about(id), signal }));

export const readClubWall = (id: string, limit: number, signal: AbortSignal) =>
  reply(api.GET("/api/v1/clubs/{id}/games", wallOf(id, limit, signal)));

export const changeClub = (id: string, body: Schemas["ClubChange"]) =>
  reply(api.PUT("/api/v1/clubs/{id}", { ...about(id), body }));

export const deleteClub = (id: string) => reply(api.DELETE("/api/v1/clubs/{id}", about(id)));

export const renewClubCode = (id: string) => reply(api.POST("/api/v1/clubs/{id}/code", about(id)));

export const shelve = (id: string, rules: string) =>
  reply(api.POST("/api/v1/clubs/{id}/shelf", { ...about(id), body: { rules } }));

export const unshelve = (id: string, number: number) =>
  reply(api.DELETE("/api/v1/clubs/{id}/shelf/{number}", numbered(id, number)));

export const listMembers = (id: string, names: string) =>
  reply(api.POST("/api/v1/clubs/{id}/members", { ...about(id), body: { names } }));

export const resetCards = (id: string, members: number[]) =>
  reply(api.POST("/api/v1/clubs/{id}/cards", { ...about(id), body: { members } }));

export const changeMember = (id: string, number: number, body: Schemas["MemberChange"]) =>
  reply(api.PUT("/api/v1/clubs/{id}/members/{number}", { ...numbered(id, number), body }));

export const removeMember = (id: string, number: number) =>
  reply(api.DELETE("/api/v1/clubs/{id}/members/{number}", numbered(id, number)));

export const sendChallenge = (id: string, body: Schemas["NewChallenge"]) =>
  reply(api.POST("/api/v1/clubs/{id}/challenges", { ...about(id), body }));

export const acceptChallenge = (id: string, number: number) =>
  reply(api.POST("/api/v1/clubs/{id}/challenges/{number}/accept", numbered(id, number))).then(gameSeats.keep);

export const dropChallenge = (id: string, number: number) =>
  reply(api.DELETE("/api/v1/clubs/{id}/challenges/{number}", numbered(id, number)));
