import { useEffect, useState } from "preact/hooks";
import { mayPass } from "../../../api/http";
import { persist } from "../../../api/retry";
import { TableSocket } from "../../../api/socket";
import type { Ticket } from "../../../api/types";
import { toastError } from "../../../ui/toast";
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

export function useTable(ticket: Ticket, first: CardsView): Table {
  const [latest, setLatest] = useState({ view: first, received: Date.now() });
  const [offline, setOffline] = useState(false);
  // The seq that an action on its way answers: a second tap on the same view is ignored.
  const [sent, setSent] = useState<number>();
  const { seq } = latest.view;
  const busy = sent === seq;
  const show = (view: CardsView) => {
    setOffline(false);
    setLatest((old) =>
      view.seq >= old.view.seq
        ? { view: { ...view, pieces: first.pieces, faces: first.faces }, received: Date.now() }
        : old,
    );
  };

  useEffect(() => {
    const socket: TableSocket = new TableSocket("companions", ticket.id, {
      hello: () => ({ token: ticket.token }),
      onFrame: ({ companion }) => companion && show(companion),
      // Asking by HTTP keeps a table going behind a proxy that allows no sockets.
      onDrop: () => readTable(ticket).then(show, () => setOffline(!socket.isOpen())),
    });
    socket.start();
    return () => socket.close();
  }, [ticket]);

  async function act(action: string) {
    if (busy) return;
    setSent(seq);
    try {
      // A repeat of an action applies once, so one that got no answer is sent again.
      show(
        await persist(
          () => actAtTable(ticket, seq, action),
          undefined,
          () => setOffline(true),
        ),
      );
    } catch (error) {
      if (!mayPass(error)) setOffline(false);
      toastError(error);
    }
    setSent((pending) => (pending === seq ? undefined : pending));
  }

  return { ticket, ...latest, offline, busy, act, can: (call) => latest.view.calls.includes(call) };
}
