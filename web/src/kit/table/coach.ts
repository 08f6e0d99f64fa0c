import { about, api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";
import type { Arrow } from "../board/Diagram";
import type { Attempt, Source } from "./state/table";

export type Remark = Schemas["Remark"];
export type HabitNote = Schemas["HabitNote"];

/** Milliseconds that a move waits for the coach, before it is played without. */
const adviceTimeout = 6000;

export function readAdvice({ id, token }: Source, seq: number, action: string) {
  const signal = AbortSignal.timeout(adviceTimeout);
  return reply(api.POST("/api/v1/games/{id}/coach/advice", { ...about(id, token), body: { seq, action }, signal }));
}

export const explain = ({ id, token }: Source, attempt: Attempt) =>
  reply(api.POST("/api/v1/games/{id}/coach/refusal", { ...about(id, token), body: attempt }));

export const explainAfter = (record: Omit<Schemas["RefusalQuery"], "attempt">, attempt: Attempt) =>
  reply(api.POST("/api/v1/positions/refusal", { body: { ...record, attempt } }));

export const threatArrows = (remark: Remark | undefined) =>
  remark?.threats?.map((threat): Arrow => ({ ...threat, tone: "threat" }));
