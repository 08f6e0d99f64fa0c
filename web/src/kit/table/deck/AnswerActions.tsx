import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import { cardName } from "../../words/names";
import { HintAndUndo } from "../HintAndUndo";
import { pickOf, piles } from "../state/choices";
import type { Layout } from "../state/layout";
import type { Table } from "../state/table";
import { Counters, TakeButton } from "./TurnActions";
import css from "./AnswerActions.module.css";

/** The buttons while a card waits for this player's choice. */
export function AnswerActions({ table, cards, layout }: { table: Table; cards: Cards; layout: Layout }) {
  const { options, view } = table;
  const selection = table.selection.value;
  const open = piles(options, selection);
  const needsPiles = open.size > 0 && !layout.supply;
  const showPiles = () => {
    table.deselect();
    table.panel.value = "supply";
  };
  useEffect(() => {
    if (needsPiles && !table.local && !table.panel.value) showPiles();
  }, [needsPiles, view.seq]);

  const cancel = <IconButton key="cancel" icon={X} label={t("deck.cancel")} onClick={() => table.deselect()} />;
  const pick = pickOf(options, selection.card);
  if (layout.supply && open.has(selection.pile ?? "")) return [<TakeButton key="take" table={table} />, cancel];
  if (pick) {
    const confirm = (
      <Button key="pick" variant="primary" onClick={() => table.act(pick)}>
        {t("card.pick", { effect: pick.answers?.effect ?? "", card: cardName(view, pick.picked) })}
      </Button>
    );
    return [confirm, cancel];
  }

  const done = options.find(({ kind }) => kind === "done");
  const only = options.length === 1;
  const { folded = false } = selection;
  return (
    <>
      <Counters table={table} cards={cards} />
      <HintAndUndo table={table} />
      {options.some(({ kind }) => kind === "option") && (
        <Button variant={folded ? "primary" : "plain"} onClick={() => (table.selection.value = { folded: !folded })}>
          {t("card.options", { folded: String(folded) })}
        </Button>
      )}
      {needsPiles && (
        <Button variant="primary" onClick={showPiles}>
          {t("card.pile-button")}
        </Button>
      )}
      {done && (
        <Button
          variant={only ? "primary" : "plain"}
          class={classes(table.hint.value?.kind === "done" && css.hinted)}
          onClick={() => table.act(done)}
        >
          {t("card.done", { only: String(only) })}
        </Button>
      )}
    </>
  );
}
