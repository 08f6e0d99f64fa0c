import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Piece } from "../../../kit/board/Piece";
import { inColour } from "../../../kit/board/pieces";
import { type Colour, opposite } from "../../../kit/board/position";
import type { Heap } from "../../../kit/cards/heaps";
import { heaps } from "../../../kit/cards/heaps";
import { formatTime } from "../../../kit/words/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { capital, classes, count } from "../../../ui/text";
import type { CardsView } from "../api";
import { useNow } from "../screen";
import { EndGame } from "./EndGame";
import { Heaps } from "./Heaps";
import type { Table } from "./useTable";
import css from "./PlayerStrip.module.css";

interface Props {
  table: Table;
  colour: Colour;
}

function Time({ table: { view, received }, colour }: Props) {
  const running = view.clock?.running === colour;
  const now = useNow(running);
  if (!view.clock) return null;
  const left = Math.max(0, view.clock[colour] - (running ? now - received : 0));
  return (
    <span
      class={classes(css.time, running && css.ticking, left === 0 && css.fallen)}
      role="timer"
      aria-label={`${capital(colour)}'s clock`}
    >
      {formatTime(left)}
    </span>
  );
}

function Deck({ view, colour }: { view: CardsView; colour: Colour }) {
  const mine = view.seat === colour ? view.mine : undefined;
  const groups: [string, Heap[] | undefined][] = [
    ["The whole deck", view[colour].owned],
    ["Draw pile, in an unknown order", mine && heaps(mine.draw)],
    ["Discards", mine && heaps(mine.discard)],
    ["Trashed by both players", heaps(view.trash)],
    [
      `Used suit cards (${view.suit_draw_size} still to draw)`,
      view.suits_used.length < 52 ? heaps(view.suits_used) : [],
    ],
  ];
  return groups.map(
    ([title, cards]) =>
      !!cards?.length && (
        <section key={title}>
          <h3>{title}</h3>
          <Heaps rules={view.rules} cards={cards} />
        </section>
      ),
  );
}

/** A player, the sizes of their piles and their time. It opens to show what is known of their deck. */
export function PlayerStrip({ table, colour }: Props) {
  const { view } = table;
  const [open, setOpen] = useState(false);
  const [claiming, setClaiming] = useState(false);
  const fallen = view.winners["declare timeout"] === opposite(colour);
  const { hand, draw, discard, suits, checks } = view[colour];
  const you = view.seat === colour;
  const needed = view.rules.chess.checks_to_win;
  const facts = [
    !you && `${hand}${suits > 0 ? ` + ${suits}` : ""} in hand`,
    `${draw} to draw`,
    count(discard, "discard"),
    needed > 0 && `${checks} of ${count(needed, "check")}`,
  ];
  return (
    <div class={classes(css.root, view.to_act === colour && css.acting)}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Piece piece={inColour("k", colour)} />
        <span>
          <b>{you ? `You, ${capital(colour)}` : capital(colour)}</b> <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      {fallen && (
        <Button
          variant="danger"
          aria-label={t("companion.claim-flag-label", { colour })}
          onClick={() => setClaiming(true)}
        >
          {t("companion.claim-flag")}
        </Button>
      )}
      {fallen && claiming && <EndGame table={table} reason="timeout" onClose={() => setClaiming(false)} />}
      <Time table={table} colour={colour} />
      {open && (
        <Dialog title={you ? "Your deck" : `${capital(colour)}'s deck`} onClose={() => setOpen(false)}>
          <Deck view={view} colour={colour} />
        </Dialog>
      )}
    </div>
  );
}
