import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { loadGuides } from "../../../api/rules";
import { fromLink, secretInAddress, usePastedLink } from "../../../api/seats";
import type { Ticket } from "../../../api/types";
import { useLoad } from "../../../api/useLoad";
import { t } from "../../../i18n";
import { WithGuides } from "../../../kit/cards/guides";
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

async function readWithGuides(ticket: Pick<Ticket, "id" | "token">): Promise<CardsView> {
  const view = await readTable(ticket);
  return { ...view, ...(await loadGuides(view.rules)) };
}

/** A link's secret leaves the address bar once it is used. */
async function arrive(id: string): Promise<Arrival> {
  const [invite, token] = [secretInAddress("invite"), secretInAddress("seat")];
  if (invite && !tableSeats.token(id)) {
    const view = await readWithGuides({ id });
    if (view.status === "waiting") return { ticket: { id, seat: "none" }, view, invite };
  }
  const ticket = await takeSeat(id, token);
  history.replaceState(history.state, "", tableAddress(id));
  if (token && ticket.borrowed) toast(t("game.borrowed"));
  return { ticket, view: await readWithGuides(ticket) };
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
  if (!value)
    return (
      <Pending title={t("companion.cards")} failed={t("companion.table-cant-opened")} load={{ error, reload: again }} />
    );
  const { invite, view } = value;
  return (
    <WithGuides of={view}>
      {invite ? <Invitation id={id} invite={invite} view={view} onJoined={again} /> : <Seated {...value} />}
    </WithGuides>
  );
}
