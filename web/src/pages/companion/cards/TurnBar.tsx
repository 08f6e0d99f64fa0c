import { Flag, Play, RotateCcw, Swords, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { count } from "../../../ui/text";
import { EndGame } from "./EndGame";
import type { Table } from "./useTable";
import css from "./TurnBar.module.css";

/** What a player says aloud at the table. A step that draws cards can't be undone, so it asks first. */
export function TurnBar({ table }: { table: Table }) {
  const { view, can, act } = table;
  const [asking, setAsking] = useState<"end" | "escape" | "again" | "ending" | "no-check">();
  const close = () => setAsking(undefined);
  const has = (action: string) => view.choices.some((choice) => choice.action === action);
  const untouched =
    view.turn_of === view.seat && view.log.findLast((entry) => !entry.undone && entry.choice)?.by !== view.seat;

  return (
    <div class={css.root}>
      <IconButton
        variant="plain"
        icon={Undo2}
        label="Undo"
        disabled={!can("table undo")}
        onClick={() => act("table undo")}
      />
      {view.status === "over" ? (
        <Button variant="primary" icon={RotateCcw} onClick={() => setAsking("again")}>
          Play again
        </Button>
      ) : (
        <>
          <IconButton
            variant="plain"
            icon={Flag}
            label={view.has_check ? "Checkmate, draw or resign" : t("companion.end-game")}
            onClick={() => setAsking("ending")}
          />
          {can("declare no-check") ? (
            <Button onClick={() => setAsking("no-check")}>Not in check</Button>
          ) : (
            view.has_check && (
              <Button icon={Swords} disabled={!can("declare check")} onClick={() => act("declare check")}>
                {untouched && can("declare check") ? "I'm in check" : "Check!"}
              </Button>
            )
          )}
          {can("table resume") ? (
            <Button variant="primary" icon={Play} onClick={() => act("table resume")}>
              Resume
            </Button>
          ) : has("escape") ? (
            <Button variant="primary" onClick={() => setAsking("escape")}>
              Escape
            </Button>
          ) : (
            <Button variant="primary" disabled={!has("end")} onClick={() => setAsking("end")}>
              End turn
            </Button>
          )}
        </>
      )}

      {asking === "ending" && <EndGame table={table} onClose={close} />}
      {asking === "end" && (
        <Confirm title="End your turn?" confirm="End turn" onConfirm={() => act("end")} onClose={close}>
          You still have {count(view.buys, "buy")} and {count(view.mine?.purse ?? 0, "coin")}. You will draw a new hand.
        </Confirm>
      )}
      {asking === "escape" && (
        <Confirm title="Escape from check?" confirm="Escape" onConfirm={() => act("escape")} onClose={close}>
          Only if no card in your hand can answer the check. Make any legal move on the board; that is your whole turn.
        </Confirm>
      )}
      {/* This button takes the place of "Check!", just as the other player may be about to tap that. */}
      {asking === "no-check" && (
        <Confirm
          title={t("companion.uncheck-title")}
          confirm={t("companion.uncheck")}
          onConfirm={() => act("declare no-check")}
          onClose={close}
        >
          {t("companion.uncheck-text")}
        </Confirm>
      )}
      {asking === "again" && (
        <Confirm title="Play again?" confirm="New game" onConfirm={() => act("table again")} onClose={close}>
          Both phones go to a new game, with colours swapped.
        </Confirm>
      )}
    </div>
  );
}
