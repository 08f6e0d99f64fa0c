import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { Ticket } from "../../../api/types";
import { useLoad } from "../../../api/useLoad";
import { Pending } from "../../../kit/shell/Page";
import { type CardsView, readTable, tabToken, takeSeat } from "../api";
import { Invitation, Lobby } from "./Lobby";
import { Play } from "./Play";
import { useTable } from "./useTable";

interface Arrival {
  ticket: Ticket;
  view: CardsView;
  /** An invitation that is still open. */
  invite?: string;
}

/** A link's secret is after its #, where no server's log sees it; it leaves the address bar once it is used. */
async function arrive(id: string): Promise<Arrival> {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const invite = secrets.get("invite");
  if (invite && !tabToken(id)) {
    const view = await readTable({ id });
    if (view.status === "waiting") return { ticket: { id, seat: "none" }, view, invite };
  }
  const ticket = await takeSeat(id, secrets.get("seat") ?? undefined);
  history.replaceState(history.state, "", location.pathname);
  return { ticket, view: await readTable(ticket) };
}

function Seated({ ticket, view }: Arrival) {
  const table = useTable(ticket, view);
  const { status } = table.view;
  return status === "waiting" || status === "setup" ? <Lobby table={table} /> : <Play table={table} />;
}

/** One player's phone at a table of Deck Chess on a real board. Without a seat, it shows what lies open. */
export default function CardsPage() {
  const id = useRoute().params.id ?? "";
  const [visit, setVisit] = useState(0);
  const { value, error } = useLoad(`${id} ${visit}`, () => arrive(id));
  const again = () => setVisit(visit + 1);
  if (value?.invite) return <Invitation id={id} invite={value.invite} view={value.view} onJoined={again} />;
  if (value) return <Seated {...value} />;
  return <Pending title="Cards" failed="This table can't be opened" load={{ error, reload: again }} />;
}
