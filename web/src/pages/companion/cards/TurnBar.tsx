import { Flag, Play, RotateCcw, Swords, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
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
        label={t("companion.undo")}
        disabled={!can("table undo")}
        onClick={() => act("table undo")}
      />
      {view.status === "over" ? (
        <Button variant="primary" icon={RotateCcw} onClick={() => setAsking("again")}>
          {t("companion.play-again")}
        </Button>
      ) : (
        <>
          <IconButton
            variant="plain"
            icon={Flag}
            label={view.has_check ? t("companion.checkmate-draw-or") : t("companion.end-game")}
            onClick={() => setAsking("ending")}
          />
          {can("declare no-check") ? (
            <Button onClick={() => setAsking("no-check")}>{t("companion.not-in-check")}</Button>
          ) : (
            view.has_check && (
              <Button icon={Swords} disabled={!can("declare check")} onClick={() => act("declare check")}>
                {untouched && can("declare check") ? t("companion.im-in-check") : t("companion.check")}
              </Button>
            )
          )}
          {can("table resume") ? (
            <Button variant="primary" icon={Play} onClick={() => act("table resume")}>
              {t("companion.resume")}
            </Button>
          ) : has("escape") ? (
            <Button variant="primary" onClick={() => setAsking("escape")}>
              {t("companion.escape")}
            </Button>
          ) : (
            <Button variant="primary" disabled={!has("end")} onClick={() => setAsking("end")}>
              {t("companion.end-turn")}
            </Button>
          )}
        </>
      )}

      {asking === "ending" && <EndGame table={table} onClose={close} />}
      {asking === "end" && (
        <Confirm
          title={t("companion.end-your-turn")}
          confirm={t("companion.end-turn")}
          onConfirm={() => act("end")}
          onClose={close}
        >
          {t("companion.you-still-buy", { buys: view.buys, coins: view.mine?.purse ?? 0 })}
        </Confirm>
      )}
      {asking === "escape" && (
        <Confirm
          title={t("companion.escape-from-check")}
          confirm={t("companion.escape")}
          onConfirm={() => act("escape")}
          onClose={close}
        >
          {t("companion.only-if-no")}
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
        <Confirm
          title={t("companion.play-again-label")}
          confirm={t("companion.new-game")}
          onConfirm={() => act("table again")}
          onClose={close}
        >
          {t("companion.both-phones-go")}
        </Confirm>
      )}
    </div>
  );
}
