import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { endings } from "../../../kit/words/ending";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Options } from "./Options";
import type { Table } from "./useTable";

interface Props {
  table: Table;
  /** The ending, if it is known already. */
  reason?: string;
  onClose: () => void;
}

/** Asks how the game ended, and then names the winner. The table can't see the board, so it may have the wrong one. */
export function EndGame({ table, reason: known, onClose }: Props) {
  const [reason, setReason] = useState(known);
  const call = `declare ${reason}`;
  const winner = table.view.winners[call];
  const declare = (seat: string) => {
    onClose();
    table.act(table.can(`${call} ${seat}`) ? `${call} ${seat}` : call);
  };

  if (reason && winner) {
    const other = winner === "white" ? "black" : "white";
    return (
      <Dialog key={reason} title={endings[reason] ?? ""} onClose={onClose}>
        <p class="muted">{t("companion.confirm-ending")}</p>
        <Options>
          <Button variant="primary" onClick={() => declare(winner)}>
            {t("companion.wins", { winner })}
          </Button>
          {table.can(`${call} ${other}`) && (
            <Button onClick={() => declare(other)}>{t("companion.other-wins", { winner: other })}</Button>
          )}
          {table.can(`${call} none`) && <Button onClick={() => declare("none")}>{t("companion.draw-both")}</Button>}
        </Options>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("companion.end-game")} onClose={onClose}>
      <p class="muted">{t("companion.say-what-happened")}</p>
      <Options>
        {Object.entries(endings)
          .filter(([each]) => table.can(`declare ${each}`))
          .map(([each, label]) => (
            <Button key={each} variant={each === "resignation" ? "danger" : "plain"} onClick={() => setReason(each)}>
              {each === "resignation" ? t("companion.i-resign") : label}
            </Button>
          ))}
      </Options>
    </Dialog>
  );
}
