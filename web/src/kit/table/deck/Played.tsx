import type { GameEvent } from "../../../api/types";
import { t } from "../../../i18n";
import { classes } from "../../../ui/text";
import type { Colour } from "../../board/position";
import { AnyCard } from "../../cards/AnyCard";
import { sanText } from "../../shell/notation";
import { subjectOf } from "../../words/names";
import { pickEffect } from "../../words/notes";
import { latestTurn, notesAfter } from "../state/history";
import type { Table } from "../state/table";
import { CardTag } from "./badges";
import { useArrival } from "./travel";
import css from "./Played.module.css";

interface Placed {
  name: string;
  /** What was done with it. A card that only paid has none. */
  tag?: string;
  /** Whether it has just come from its pile. */
  fresh?: boolean;
}

function cardsOf(event: GameEvent): Placed[] {
  const { card, san, laid = [], trashed, gained, picked, kind, notes = [] } = event;
  const shown = notes.filter(({ effect }) => ["block", "loss", "gain"].includes(effect));
  return [
    ...(card
      ? [{ name: card, tag: sanText(san) || (kind === "shield" ? t("game.tag-shield") : t("game.tag-played")) }]
      : []),
    ...laid.map((name) => ({ name })),
    ...(trashed ? [{ name: trashed, tag: t("game.tag-trashed") }] : []),
    ...(gained
      ? [{ name: gained, tag: kind === "buy" ? t("game.tag-bought") : t("card.tag", { effect: "gain" }), fresh: true }]
      : []),
    ...(picked && !trashed && !gained ? [{ name: picked, tag: t("card.tag", { effect: pickEffect(event) }) }] : []),
    ...shown.flatMap(({ effect, cards = [] }) =>
      cards.map((name) => ({ name, tag: t("card.tag", { effect }), fresh: effect === "gain" })),
    ),
  ];
}

function PlacedCard({ table, placed, by }: { table: Table; placed: Placed; by: string }) {
  const { fresh } = placed;
  const ref = useArrival<HTMLLIElement>(
    fresh || table.untouched || table.lookingBack ? [] : [`${by}-hand`, `${by}-draw`],
  );
  return (
    <li ref={ref} class={classes(placed.tag ? css.tagged : css.paid, fresh && css.fresh)}>
      <AnyCard rules={table.view.rules} name={placed.name} />
      {placed.tag && <CardTag class={css.tag}>{placed.tag}</CardTag>}
    </li>
  );
}

/** The cards put on the table in the latest turn. They stay until the next player begins; `large` takes the hand's room. */
export function Played({ table, large }: { table: Table; large?: boolean }) {
  const { view } = table;
  const log = view.log.slice(0, table.moment);
  const turn = latestTurn(log);
  const [first] = turn;
  const by = first?.by as Colour;
  const ended = log.findLastIndex((event) => event.ends_turn) >= log.indexOf(turn.at(-1) as GameEvent);
  const cards = turn.flatMap((event) => cardsOf({ ...event, notes: notesAfter(log, log.indexOf(event)) }));
  const which = table.lookingBack ? "numbered" : ended ? "last" : "current";
  const escaped = turn.find((event) => event.kind === "escape");
  return (
    <section class={classes(css.root, large && css.large)} aria-label={t("game.cards-on-table")}>
      {first && <h2>{t("game.played-title", { ...subjectOf(view, by), which, turn: first.turn })}</h2>}
      {cards.length > 0 ? (
        <ul>
          {cards.map((placed, index) => (
            <PlacedCard key={`${by} ${first?.turn} ${index} ${placed.name}`} table={table} placed={placed} by={by} />
          ))}
        </ul>
      ) : (
        <p>
          {escaped
            ? t("game.free-escape-move", { move: sanText(escaped.san) })
            : first
              ? t("game.no-card-was")
              : t("game.played-cards-land")}
        </p>
      )}
    </section>
  );
}
