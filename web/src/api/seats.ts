/** The seat that this tab holds at a game or a companion table, and the links that give one. */

import { useEffect } from "preact/hooks";
import type { Ticket } from "./types";

/** An id, token or invitation from a link, without the full stop or bracket that a message has added to it. */
export const fromLink = (text: string | null | undefined) => /[\w-]+/.exec(text ?? "")?.[0];

/** A link's secret is after its #, where no server's log sees it. */
export const secretInAddress = (name: "seat" | "invite") =>
  fromLink(new URLSearchParams(location.hash.slice(1)).get(name));

/** A private link pasted over the page's own address changes only the fragment, and loads nothing. */
export function usePastedLink(reload: () => void): void {
  useEffect(() => {
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, [reload]);
}

/** Each tab remembers its own seats, so that two tabs of one browser can play each other. */
export class TabSeats {
  private readonly otherTabs: BroadcastChannel;

  constructor(private readonly prefix: string) {
    this.otherTabs = new BroadcastChannel(prefix);
    this.otherTabs.onmessage = ({ data: id }) => this.remember(id, undefined);
  }

  token(id: string): string | undefined {
    return history.state?.borrowed?.[id] ?? this.stored(id);
  }

  remember(id: string, token: string | undefined): void {
    try {
      if (token) sessionStorage.setItem(this.prefix + id, token);
      else sessionStorage.removeItem(this.prefix + id);
    } catch {
      // The device's cookie finds the seat again.
    }
  }

  /** The browser has given up a seat. A tab that still held its token would take it again, on Back or a reload. */
  forget(id: string): void {
    this.remember(id, undefined);
    this.otherTabs.postMessage(id);
  }

  /** The opponent's seat lasts for one entry of the history: through a reload, and never in place of the device's own. */
  keep = (ticket: Ticket): Ticket => {
    const { id, token, borrowed } = ticket;
    if (borrowed) history.replaceState({ ...history.state, borrowed: { [id]: token } }, "");
    if (token && !borrowed) this.remember(id, token);
    else if (token === this.stored(id)) this.remember(id, undefined);
    return ticket;
  };

  private stored(id: string): string | undefined {
    try {
      return sessionStorage.getItem(this.prefix + id) ?? undefined;
    } catch {
      return undefined;
    }
  }
}
