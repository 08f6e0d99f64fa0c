import { X } from "lucide-preact";
import type { ActionKind, Cards } from "../../../api/types";
import { t } from "../../../i18n";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import { bonuses, type CardData, hasForm } from "../../cards/effects";
import { priceOf } from "../../cards/heaps";
import { cardName } from "../../words/names";
import { Counter } from "../Counter";
import { HintAndUndo } from "../HintAndUndo";
import { formsOf, narrow, piles } from "../state/choices";
import type { Layout } from "../state/layout";
import type { Table } from "../state/table";
import css from "./TurnActions.module.css";

const formLabels: Partial<Record<ActionKind, string>> = {
  move: t("deck.move"),
  promote: t("deck.promote"),
  heal: t("deck.bring-back"),
  shield: t("deck.shield"),
  trash: t("deck.trash"),
  gain: t("deck.gain-a-card"),
};

/** The words for playing a card in none of its forms. */
function aloneLabel(card: CardData | undefined): string {
  if (!card || !hasForm(card)) return t("deck.play-the-card");
  return bonuses(card).length > 0 || card.effects?.length ? t("deck.bonus-only") : t("deck.do-nothing");
}

/** Buys or gains from the pile that is picked. */
export function TakeButton({ table }: { table: Table }) {
  const selection = table.selection.value;
  const option = piles(table.options, selection).get(selection.pile ?? "");
  if (!option?.gained) return null;
  const name = cardName(table.view, option.gained);
  const cost = priceOf(table.view.rules, option.gained, table.view.cards?.discount);
  return (
    <Button variant="primary" onClick={() => table.act(option)}>
      {option.kind === "buy" ? t("deck.buy-name-cost", { name, cost }) : t("deck.gain-name", { name })}
    </Button>
  );
}

/** Every form in which the picked card can be played. */
function Forms({ table }: { table: Table }) {
  const { card, slot, form: current } = table.selection.value;
  const choose = (form: ActionKind) => {
    if (form === "play") table.choose(narrow(table.options, { card, form }));
    else table.selection.value = { card, slot, form };
  };
  const forms = formsOf(table.options, card);
  const data = table.view.rules.deck?.cards[card ?? ""];
  const variant = forms.length === 1 && data && !hasForm(data) ? "primary" : "plain";
  return forms.map((form) => (
    <Button
      key={form}
      variant={variant}
      aria-pressed={form === "play" ? undefined : form === current}
      onClick={() => choose(form)}
    >
      {formLabels[form] ?? aloneLabel(data)}
    </Button>
  ));
}

export function Counters({ table, cards }: { table: Table; cards: Cards }) {
  const own = cards.turn_of === table.seat ? table.holding : undefined;
  const counters = { action: cards.actions, buy: cards.buys, coin: own?.purse ?? cards.coins };
  return (
    <p class={classes(css.counters, !own && css.countersTheirs)}>
      {Object.entries(counters).map(([noun, n]) => (
        <Counter
          key={noun}
          value={n}
          label={t("deck.counter", { noun, count: n })}
          class={classes(css.counter, own && noun === "coin" && css.purse)}
        />
      ))}
    </p>
  );
}

/** The buttons of a turn with cards: the picked card's forms, or else the counters, buying and ending. */
export function TurnActions({ table, cards, layout }: { table: Table; cards: Cards; layout: Layout }) {
  const { options } = table;
  const selection = table.selection.value;
  const cancel = <IconButton icon={X} label={t("deck.cancel")} onClick={() => table.deselect()} />;
  const bareTrash = selection.trashed ? narrow(options, selection).find((option) => !option.gained) : undefined;

  if (layout.supply && piles(options, selection).has(selection.pile ?? ""))
    return [<TakeButton key="take" table={table} />, cancel];
  if (bareTrash) {
    const trash = (
      <Button key="trash" variant="primary" onClick={() => table.act(bareTrash)}>
        {t("deck.trash-card", { card: cardName(table.view, bareTrash.trashed ?? "") })}
      </Button>
    );
    return [trash, cancel];
  }
  if (formsOf(options, selection.card).length > 0) return [<Forms key="forms" table={table} />, cancel];

  const end = options.find((option) => option.kind === "end");
  const canBuy = piles(options, {}).size > 0;
  const onlyBuying = canBuy && !options.some((option) => option.card);
  const openSupply = () => {
    table.deselect();
    table.panel.value = "supply";
  };
  return (
    <>
      <Counters table={table} cards={cards} />
      <HintAndUndo table={table} />
      {!layout.supply && (
        <Button
          variant={onlyBuying ? "primary" : "plain"}
          class={classes(table.hint.value?.kind === "buy" && css.hinted)}
          onClick={openSupply}
        >
          {canBuy ? t("deck.buy") : t("deck.piles")}
        </Button>
      )}
      <Button
        variant={end && options.length === 1 ? "primary" : "plain"}
        class={classes(end && table.hint.value?.kind === "end" && css.hinted)}
        disabled={!end}
        onClick={() => end && table.act(end)}
      >
        {t("deck.end-turn")}
      </Button>
    </>
  );
}
