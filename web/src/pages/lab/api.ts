/** The server's routes for the playtest lab. */

import { about, api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";

export type NewRun = Schemas["NewLabRun"];
export type Run = Schemas["LabRun"];
export type Listing = Schemas["LabListing"];
export type Kind = Run["kind"];
export type Report = Schemas["LabReport"];
export type Side = Schemas["LabSide"];
export type Finding = Schemas["LabFinding"];
export type Sample = Schemas["LabSample"];
export type Chart = Schemas["LabChart"];
export type Row = Schemas["LabRow"];
export type Cell = Schemas["LabCell"];
export type VariedKey = Schemas["LabKnob"];

export const isRunning = ({ status }: Pick<Run, "status">) => status === "running";

export const startRun = (body: NewRun) => reply(api.POST("/api/v1/lab/runs", { body }));
export const loadRun = (id: string, signal: AbortSignal) =>
  reply(api.GET("/api/v1/lab/runs/{id}", { ...about(id), signal }));
export const cancelRun = (id: string) => reply(api.POST("/api/v1/lab/runs/{id}/cancel", about(id)));
export const deleteRun = (id: string) => reply(api.DELETE("/api/v1/lab/runs/{id}", about(id)));
export const runFile = (id: string, name: "games.csv" | "report.html") => `/api/v1/lab/runs/${id}/${name}`;

export async function loadRuns(signal: AbortSignal): Promise<Listing[]> {
  return (await reply(api.GET("/api/v1/lab/runs", { signal }))).runs;
}

export async function loadVariedKeys(rules: string, signal: AbortSignal): Promise<VariedKey[]> {
  return (await reply(api.POST("/api/v1/lab/keys", { body: { rules }, signal }))).keys;
}
