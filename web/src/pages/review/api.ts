import { ApiError, api, reply } from "../../api/http";
import type { Schemas } from "../../api/types";
import { sleep } from "../../ui/motion";

export type Evaluation = Schemas["Evaluation"];
export type Line = Schemas["Line"];
export type Judgement = Schemas["Judgement"];
export type Fault = NonNullable<Judgement["fault"]>;

/** People's games come first on the server, so a busy computer is asked again. */
const isBusy = (error: unknown) => error instanceof ApiError && error.status === 429;

/** Asks until there is a reply, or an error that is not worth waiting out. */
export async function retry<Reply>(ask: () => Promise<Reply>, passes = isBusy): Promise<Reply> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!passes(error)) throw error;
      await sleep(2000);
    }
  }
}

export const readLines = async (body: Schemas["AnalysisQuery"], signal: AbortSignal) =>
  (await retry(() => reply(api.POST("/api/v1/analysis", { body, signal })))).lines;

export const readReview = (body: Schemas["ReviewQuery"], signal: AbortSignal) =>
  retry(() => reply(api.POST("/api/v1/reviews", { body, signal })));
