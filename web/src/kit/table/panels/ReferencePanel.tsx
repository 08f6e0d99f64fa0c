import { RulesSummary } from "../../rulebook/RulesSummary";
import { gameName } from "../../words/names";
import { DeckDialog } from "../deck/DeckDialog";
import { isPlayer } from "../state/history";
import type { Table } from "../state/table";
import { KeysDialog } from "./KeysDialog";
import { PiecesButton } from "./MenuDialog";
import { PiecesDialog } from "./PiecesDialog";
import { ShareDialog } from "./ShareGame";
import { TableDialog } from "./TableDialog";

/** The dialogs to look things up in: the keys, the pieces, the links, a player's deck and the rules. */
export function ReferencePanel({ table }: { table: Table }) {
  const { rules, cards } = table.view;
  const panel = table.panel.value;
  if (panel === "keys") return <KeysDialog table={table} />;
  if (panel === "pieces") return <PiecesDialog table={table} />;
  if (panel === "invite" || panel === "share")
    return <ShareDialog key={panel} table={table} inviting={panel === "invite"} />;
  if (isPlayer(panel)) return cards ? <DeckDialog table={table} cards={cards} colour={panel} /> : null;
  return (
    <TableDialog table={table} title={gameName(rules)}>
      <RulesSummary rules={rules}>
        <PiecesButton table={table} />
      </RulesSummary>
    </TableDialog>
  );
}
