import { ApiError, api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";
import { sleep } from "../../ui/motion";

export type Evaluation = Schemas["Evaluation"];
export type Line = Schemas["Line"];
export type Judgement = Schemas["Judgement"];
export type Fault = NonNullable<Judgement["fault"]>;

/** People's games come first on the server, so a busy computer is asked again. */
async function retryWhileBusy<Reply>(ask: () => Promise<Reply>): Promise<Reply> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await sleep(2000);
    }
  }
}

export const readLines = async (body: Schemas["AnalysisQuery"], signal: AbortSignal) =>
  (await retryWhileBusy(() => reply(api.POST("/api/v1/analysis", { body, signal })))).lines;

export const readReview = (body: Schemas["ReviewQuery"], signal: AbortSignal) =>
  retryWhileBusy(() => reply(api.POST("/api/v1/reviews", { body, signal })));
