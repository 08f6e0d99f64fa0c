import { Eye } from "lucide-preact";
import { inSetup } from "../../../api/rankSetup";
import type { Cards, Private } from "../../../api/types";
import { rich, t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { AnyCard } from "../../cards/AnyCard";
import { CardBack } from "../../cards/Card";
import { isAction } from "../../cards/effects";
import { arrange, type Slot } from "../../cards/heaps";
import { playerName } from "../../words/names";
import { alongButtons } from "../keys";
import { firstForm, narrow, pickOf } from "../state/choices";
import { turnOwner } from "../state/history";
import type { Table } from "../state/table";
import { CardCount, CardTag } from "./badges";
import { CardButton } from "./CardButton";
import { Flight } from "./Flight";
import { useArrival } from "./travel";
import css from "./Hand.module.css";

function isCoin(table: Table, name: string): boolean {
  const card = table.view.rules.deck?.cards[name];
  return card !== undefined && !isAction(card);
}

/** The cards that the selected card may trash. */
function trashable(table: Table): Set<string | undefined> {
  const selection = table.selection.value;
  const open = selection.form === "trash" ? narrow(table.options, { ...selection, trashed: undefined }) : [];
  return new Set(open.map((option) => option.trashed));
}

function pick(table: Table, { name, key, copies }: Slot): void {
  const selection = table.selection.value;
  const again = selection.slot === key;
  const answer = pickOf(table.options, name);
  // As with a pile, the first tap reads the card and a second picks it.
  if (answer && again) table.act(answer);
  else if (trashable(table).has(name) && (!again || (copies > 1 && selection.trashed !== name))) {
    table.selection.value = { ...selection, trashed: name, trashedSlot: key, pile: undefined };
  } else if (again) table.deselect();
  else table.selection.value = { card: name, slot: key, form: firstForm(table.options, name) };
}

function HeldCard({ table, slot, place, size }: { table: Table; slot: Slot; place: number; size: number }) {
  const { name, key, copies } = slot;
  const selection = table.selection.value;
  const ref = useArrival<HTMLButtonElement>(table.untouched ? [] : [`${table.seat}-draw`], place * 60);
  const selected = selection.slot === key;
  const trashing = selection.form === "trash" && (!selected || copies > 1);
  const answer = pickOf(table.options, name);
  const playable = trashing
    ? trashable(table).has(name)
    : !!answer || table.options.some((option) => option.card === name);
  const hint = table.hint.value;
  const toTrash = selection.trashedSlot === key;
  const turn = size > 1 ? (2 * place) / (size - 1) - 1 : 0;
  return (
    <li class={classes(isCoin(table, name) && css.coin)} style={{ "--turn": turn, "--drop": turn * turn }}>
      <CardButton
        ref={ref}
        table={table}
        name={name}
        class={classes(css.held, playable && css.playable)}
        glowing={playable}
        hinted={hint?.card === name || (!!answer && hint?.picked === name)}
        data-card={name}
        aria-pressed={selected || toTrash}
        onClick={() => pick(table, slot)}
      >
        {copies > 1 && <CardCount class={css.count}>×{copies}</CardCount>}
        {toTrash && <CardTag>{t("deck.trash")}</CardTag>}
        {playable && (
          <span class="sr-only">
            {answer ? t("card.pickable") : trashing ? t("deck.can-be-trashed") : t("deck.can-be-played")}
          </span>
        )}
      </CardButton>
    </li>
  );
}

function Backs({ size, label }: { size: number; label: string }) {
  return (
    <div class={css.backs} role="img" aria-label={label}>
      {Array.from({ length: Math.min(size, 8) }, (_, index) => (
        <CardBack key={index} />
      ))}
    </div>
  );
}

/** The viewer's hand, or the cover that hides it; or, for a spectator, the back of the hand in play. */
export function Hand({ table, cards }: { table: Table; cards: Cards }) {
  const owner: Colour = table.seat ?? table.active ?? "white";
  const holding = cards[owner];
  const name = playerName(table.view, owner);
  const slots = table.holding && arrange(table.view.rules, table.holding);
  // Each clean-up deals a new hand, even of the same cards.
  const deal = table.view.log.findLastIndex((event) => event.ends_turn && (event.owner ?? turnOwner(event)) === owner);
  return (
    <section
      class={css.root}
      aria-label={table.seat ? t("deck.your-hand") : t("deck.name-s-hand", { name })}
      data-spot={`${owner}-hand`}
    >
      {slots && (
        <ul
          class={classes(slots.length > 8 && css.crowded)}
          style={{
            "--cards": slots.length,
            "--coins": slots.slice(0, -1).filter(({ name }) => isCoin(table, name)).length,
          }}
          onKeyDown={alongButtons}
        >
          {slots.map((slot, place) => (
            <HeldCard key={`${deal} ${slot.key}`} table={table} slot={slot} place={place} size={slots.length} />
          ))}
        </ul>
      )}
      {!slots && !table.covered && (
        <Backs size={holding.hand_size} label={t("deck.card-cards-face", { cards: holding.hand_size })} />
      )}
      {slots?.length === 0 && (
        <p class={css.empty}>{inSetup(table.view) ? t("deck.cards-dealt-next") : t("deck.no-cards-in")}</p>
      )}
      {table.covered && (
        <div class={css.cover} data-cover>
          <p>{rich("variant.fog-pass", { name: <bdi>{name}</bdi> })}</p>
          <Button icon={Eye} onClick={() => table.uncover()}>
            {t("deck.show-my-hand")}
          </Button>
        </div>
      )}
      <Flight table={table} />
    </section>
  );
}

/** A hand that lies face up, and is not the one to play from. */
export function OpenHand({
  table,
  colour,
  held,
}: {
  table: Table;
  colour: Colour;
  held: Pick<Private, "hand" | "suits">;
}) {
  const slots = arrange(table.view.rules, held);
  return (
    <section class={css.root} aria-label={t("deck.name-s-hand", { name: playerName(table.view, colour) })}>
      <ul style={{ "--cards": slots.length }}>
        {slots.map(({ name, key, copies }) => (
          <li key={key}>
            <AnyCard rules={table.view.rules} name={name} />
            {copies > 1 && <CardCount>×{copies}</CardCount>}
          </li>
        ))}
      </ul>
    </section>
  );
}
