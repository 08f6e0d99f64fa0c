import { Confirm } from "../../../ui/Dialog";
import { opposite } from "../../board/position";
import { RulesSummary } from "../../rulebook/RulesSummary";
import { Settings } from "../../shell/Settings";
import { gameName, playerName } from "../../words/names";
import { DeckDialog } from "../deck/DeckDialog";
import { SupplyDialog } from "../deck/SupplyDialog";
import { piles } from "../state/choices";
import type { Layout } from "../state/layout";
import { answer } from "../state/requests";
import type { Table } from "../state/table";
import { ClaimDialog, WhoResigns } from "./EndingDialogs";
import { KeysDialog } from "./KeysDialog";
import { MenuDialog } from "./Menu";
import { MovesAndChat } from "./MovesAndChat";
import { PiecesButton, PiecesDialog } from "./PiecesDialog";
import { ShareDialog } from "./ShareGame";
import { TableDialog } from "./TableDialog";

/** Whichever dialog is open. */
export function OpenPanel({ table, layout }: { table: Table; layout: Layout }) {
  const { view, seat = "white" } = table;
  const { cards } = view;
  const panel = table.panel.value;
  const close = () => table.closePanel();
  const here = view.opponent === "here";

  const gaining = [...piles(table.options, table.selection.value).values()].some((option) => option.card);
  if (cards && !layout.supply && (panel === "supply" || gaining)) return <SupplyDialog table={table} cards={cards} />;

  switch (panel) {
    case "menu":
      return <MenuDialog table={table} />;
    case "settings":
      return <Settings onClose={close} />;
    case "keys":
      return <KeysDialog table={table} />;
    case "pieces":
      return <PiecesDialog table={table} />;
    case "invite":
    case "share":
      return <ShareDialog key={panel} table={table} inviting={panel === "invite"} />;
    case "white":
    case "black":
      return cards ? <DeckDialog table={table} cards={cards} colour={panel} /> : null;
    case "moves":
      return (
        <TableDialog key={panel} table={table} title={gameName(view.rules)}>
          <MovesAndChat table={table} inDialog />
        </TableDialog>
      );
    case "rules":
      return (
        <TableDialog key={panel} table={table} title={gameName(view.rules)}>
          <RulesSummary rules={view.rules}>
            <PiecesButton table={table} />
          </RulesSummary>
        </TableDialog>
      );
    case "claim":
      return <ClaimDialog table={table} />;
    case "resign":
      if (here) return <WhoResigns table={table} />;
      return (
        <Confirm title="Resign?" confirm="Resign" onConfirm={() => table.connection.ask("resign")} onClose={close}>
          {playerName(view, opposite(seat))} wins the game.
        </Confirm>
      );
    case "abort":
      return (
        <Confirm
          title="Abort the game?"
          confirm="Abort"
          onConfirm={() => table.connection.ask("abort")}
          onClose={close}
        >
          It ends with no result.
        </Confirm>
      );
    case "draw":
      return (
        <Confirm
          title={here ? "Agree a draw?" : "Offer a draw?"}
          confirm={here ? "We agree" : "Offer a draw"}
          variant="primary"
          onConfirm={() => answer(table, "draw", "offer")}
          onClose={close}
        >
          The game ends with no winner{here ? "" : ` if ${playerName(view, opposite(seat))} accepts`}.
        </Confirm>
      );
    default:
      return null;
  }
}
