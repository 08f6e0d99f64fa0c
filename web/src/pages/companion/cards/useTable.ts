import { useEffect, useState } from "preact/hooks";
import { ApiError, errorText } from "../../../api/http";
import type { Ticket } from "../../../api/types";
import { sleep } from "../../../ui/motion";
import { toast } from "../../../ui/toast";
import { actAtTable, type CardsView, readTable } from "../api";

/** A companion table as one phone has it. */
export interface Table {
  ticket: Ticket;
  view: CardsView;
  /** When the view came, by `Date.now()`. */
  received: number;
  offline: boolean;
  /** An action is on its way. */
  busy: boolean;
  act: (action: string) => void;
  /** Whether a call is open to this seat now. */
  can: (call: string) => boolean;
}

const retryAfter = 1500;
/** The server answers a wait within 15 seconds, so a longer one is on a dead connection. */
const patience = 22_000;

/** Passes on each new view until the signal says to stop; undefined stands for a failure to get one. */
async function follow(ticket: Ticket, signal: AbortSignal, hear: (view: CardsView | undefined) => void) {
  let seen = 0;
  while (!signal.aborted) {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(patience)]);
    const view = await readTable(ticket, seen, limit).catch(() => undefined);
    if (signal.aborted) return;
    hear(view);
    seen = view?.seq ?? 0;
    if (!view) await sleep(retryAfter);
  }
}

/** A repeat of an action applies once, so one that got no answer is sent again. */
async function send(ticket: Ticket, seq: number, action: string, tries = 3): Promise<CardsView> {
  try {
    return await actAtTable(ticket, seq, action);
  } catch (error) {
    const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
    if (refused) throw error;
    if (tries === 1) throw new Error("The server didn't answer. Check the connection and try again.");
    await sleep(retryAfter);
    return send(ticket, seq, action, tries - 1);
  }
}

export function useTable(ticket: Ticket, first: CardsView): Table {
  const [latest, setLatest] = useState({ view: first, received: Date.now() });
  const [offline, setOffline] = useState(false);
  // The seq that an action on its way answers: a second tap on the same view is ignored.
  const [sent, setSent] = useState<number>();
  const { seq } = latest.view;
  const busy = sent === seq;
  const show = (view: CardsView) =>
    setLatest((old) => (view.seq >= old.view.seq ? { view, received: Date.now() } : old));

  // A phone's connections die while it sleeps, so each return to the page starts afresh.
  useEffect(() => {
    let following = new AbortController();
    const restart = () => {
      following.abort();
      if (document.hidden) return;
      following = new AbortController();
      void follow(ticket, following.signal, (view) => {
        setOffline(!view);
        if (view) show(view);
      });
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      document.removeEventListener("visibilitychange", restart);
      following.abort();
    };
  }, [ticket]);

  async function act(action: string) {
    if (busy) return;
    setSent(seq);
    try {
      show(await send(ticket, seq, action));
    } catch (error) {
      const stale = error instanceof ApiError && error.status === 409;
      toast(stale ? "The table changed just then. Look again." : errorText(error));
      setSent(undefined);
    }
  }

  return { ticket, ...latest, offline, busy, act, can: (call) => latest.view.calls.includes(call) };
}
