import { about, api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";
import type { Arrow } from "../board/Diagram";
import type { Attempt, Source } from "./state/table";

export type Remark = Schemas["Remark"];
export type HabitNote = Schemas["HabitNote"];

/** Gives up after `patience` milliseconds. */
export function readAdvice({ id, token }: Source, seq: number, action: string, patience: number) {
  const signal = AbortSignal.timeout(Math.ceil(patience));
  return reply(api.POST("/api/v1/games/{id}/coach/advice", { ...about(id, token), body: { seq, action }, signal }));
}

export const explain = ({ id, token }: Source, attempt: Attempt) =>
  reply(api.POST("/api/v1/games/{id}/coach/refusal", { ...about(id, token), body: attempt }));

export const explainAfter = (record: Omit<Schemas["RefusalQuery"], "attempt">, attempt: Attempt) =>
  reply(api.POST("/api/v1/positions/refusal", { body: { ...record, attempt } }));

export const threatArrows = (remark: Remark | undefined) =>
  remark?.threats?.map((threat): Arrow => ({ ...threat, tone: "threat" }));
