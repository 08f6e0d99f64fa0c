import { api } from "../../api/http";
import type { components } from "../../api/schema";
import type { Arrow } from "../board/Diagram";
import type { Attempt, Source } from "./state/table";

type Schemas = components["schemas"];
export type Remark = Schemas["Remark"];
export type HabitNote = Schemas["HabitNote"];

const ask = <Reply>({ id, token }: Source, what: string, body: object, signal?: AbortSignal) =>
  api<Reply>(`/games/${encodeURIComponent(id)}/coach/${what}`, { token, body, signal });

/** Milliseconds that a move waits for the coach, before it is played without. */
const patience = 6000;

export const readAdvice = (game: Source, seq: number, action: string) =>
  ask<Schemas["Advice"]>(game, "advice", { seq, action }, AbortSignal.timeout(patience));

export const explain = (game: Source, attempt: Attempt) => ask<Remark>(game, "refusal", attempt);

export const explainAfter = (record: Omit<Schemas["RefusalQuery"], "attempt">, attempt: Attempt) =>
  api<Remark>("/positions/refusal", { body: { ...record, attempt } });

export const threatArrows = (remark: Remark | undefined) =>
  remark?.threats?.map((threat): Arrow => ({ ...threat, tone: "threat" }));
