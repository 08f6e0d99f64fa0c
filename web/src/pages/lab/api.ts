/** The server's routes for the playtest lab. */

import { api } from "../../api/http";
import type { components } from "../../api/schema";

type Schemas = components["schemas"];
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
export type Knob = Schemas["LabKnob"];

const runPath = (id: string) => `/lab/runs/${encodeURIComponent(id)}`;

export const startRun = (body: NewRun) => api<Run>("/lab/runs", { body });
export const loadRun = (id: string, signal: AbortSignal) => api<Run>(runPath(id), { signal });
export const cancelRun = (id: string) => api<Run>(`${runPath(id)}/cancel`, { method: "POST" });
export const deleteRun = (id: string) => api<void>(runPath(id), { method: "DELETE" });
export const runFile = (id: string, name: "games.csv" | "report.html") => `/api/v1${runPath(id)}/${name}`;

export async function loadRuns(signal: AbortSignal): Promise<Listing[]> {
  return (await api<Schemas["LabRuns"]>("/lab/runs", { signal })).runs;
}

export async function loadKnobs(rules: string, signal: AbortSignal): Promise<Knob[]> {
  return (await api<Schemas["LabKeys"]>("/lab/keys", { body: { rules }, signal })).keys;
}
