import { ApiError, api } from "../../api/http";
import type { components } from "../../api/schema";
import { sleep } from "../../ui/motion";

type Schemas = components["schemas"];
export type Evaluation = Schemas["Evaluation"];
export type Line = Schemas["Line"];
export type Judgement = Schemas["Judgement"];
export type Fault = NonNullable<Judgement["fault"]>;

/** People's games come first on the server, so a busy computer is asked again. */
async function patiently<Reply>(path: string, body: object, signal: AbortSignal): Promise<Reply> {
  for (;;) {
    try {
      return await api<Reply>(path, { body, signal });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await sleep(2000);
    }
  }
}

export const readLines = async (query: Schemas["AnalysisQuery"], signal: AbortSignal) =>
  (await patiently<Schemas["Analysis"]>("/analysis", query, signal)).lines;

export const readReview = (query: Schemas["ReviewQuery"], signal: AbortSignal) =>
  patiently<Schemas["Review"]>("/reviews", query, signal);
