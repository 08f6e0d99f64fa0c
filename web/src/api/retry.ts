/** Riding out a server that is restarting, or that has lost its database for a while. */

import { mayPass } from "./http";

const longestWait = 4000;
/** How long a request is repeated before its failure is shown. */
const persistence = 30_000;

/** Milliseconds to wait after some failures. The jitter keeps a restarted server from being met by everyone at once. */
export function backoff(failures: number): number {
  return Math.min(longestWait, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Makes a request that is safe to repeat, until it is answered. `onFailure` hears of each passing failure. */
export async function persist<Reply>(
  request: () => Promise<Reply>,
  signal?: AbortSignal,
  onFailure?: (error: unknown) => void,
): Promise<Reply> {
  const deadline = performance.now() + persistence;
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await request();
    } catch (error) {
      if (!mayPass(error) || performance.now() > deadline) throw error;
      onFailure?.(error);
      await new Promise((resume) => setTimeout(resume, backoff(failures)));
    }
  }
}
