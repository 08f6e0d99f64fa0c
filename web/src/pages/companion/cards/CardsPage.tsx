import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { fromLink, secretInAddress, usePastedLink } from "../../../api/seats";
import type { Ticket } from "../../../api/types";
import { useLoad } from "../../../api/useLoad";
import { t } from "../../../i18n";
import { Pending } from "../../../kit/shell/Page";
import { toast } from "../../../ui/toast";
import { type CardsView, readTable, tableAddress, tableSeats, takeSeat } from "../api";
import { Invitation, Lobby } from "./Lobby";
import { Play } from "./Play";
import { useTable } from "./useTable";

interface Arrival {
  ticket: Ticket;
  view: CardsView;
  /** An invitation that is still open. */
  invite?: string;
}

/** A link's secret leaves the address bar once it is used. */
async function arrive(id: string): Promise<Arrival> {
  const [invite, token] = [secretInAddress("invite"), secretInAddress("seat")];
  if (invite && !tableSeats.token(id)) {
    const view = await readTable({ id });
    if (view.status === "waiting") return { ticket: { id, seat: "none" }, view, invite };
  }
  const ticket = await takeSeat(id, token);
  history.replaceState(history.state, "", tableAddress(id));
  if (token && ticket.borrowed) toast(t("game.borrowed"));
  return { ticket, view: await readTable(ticket) };
}

function Seated({ ticket, view }: Arrival) {
  const table = useTable(ticket, view);
  const { status } = table.view;
  return status === "waiting" || status === "setup" ? <Lobby table={table} /> : <Play table={table} />;
}

/** One player's phone at a table of Deck Chess on a real board. Without a seat, it shows what lies open. */
export default function CardsPage() {
  const id = fromLink(useRoute().params.id) ?? "";
  const [visit, setVisit] = useState(0);
  const { value, error } = useLoad(`${id} ${visit}`, () => arrive(id));
  const again = () => setVisit(visit + 1);
  usePastedLink(again);
  if (value?.invite) return <Invitation id={id} invite={value.invite} view={value.view} onJoined={again} />;
  if (value) return <Seated {...value} />;
  return <Pending title="Cards" failed="This table can't be opened" load={{ error, reload: again }} />;
}
