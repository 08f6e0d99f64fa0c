import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Piece } from "../../../kit/board/Piece";
import { piecesIn } from "../../../kit/board/pieceSet";
import { colourName } from "../../../kit/board/pieces";
import { type Colour, opposite } from "../../../kit/board/position";
import { Countdown } from "../../../kit/table/Clock";
import { DeckContents } from "../../../kit/table/deck/Heaps";
import { deckTitle } from "../../../kit/words/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { classes } from "../../../ui/text";
import { EndGame } from "./EndGame";
import type { Table } from "./useTable";
import css from "./PlayerStrip.module.css";

interface Props {
  table: Table;
  colour: Colour;
}

function Time({ table: { view, received }, colour }: Props) {
  const { clock, rules } = view;
  if (!clock) return null;
  const running = clock.running === colour;
  const timeLeft = () => Math.max(0, clock[colour] - (running ? Date.now() - received : 0));
  const initial = 60_000 * Number.parseFloat((colour === "black" && rules.clock_black) || rules.clock);
  return <Countdown colour={colour} timeLeft={timeLeft} running={running} initial={initial} />;
}

/** A player, the sizes of their piles and their time. It opens to show what is known of their deck. */
export function PlayerStrip({ table, colour }: Props) {
  const { view } = table;
  const [open, setOpen] = useState(false);
  const [claiming, setClaiming] = useState(false);
  const fallen = view.winners["declare timeout"] === opposite(colour);
  const { owned, hand, draw, discard, suits, checks } = view[colour];
  const you = view.seat === colour;
  const needed = view.rules.chess.checks_to_win;
  const facts = [
    !you && t("companion.in-hand", { hand, suits }),
    t("companion.draw-to", { draw }),
    t("companion.discard-discards", { discards: discard }),
    needed > 0 && t("companion.checks", { checks, needed }),
  ];
  return (
    <div class={classes(css.root, view.to_act === colour && css.acting)}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Piece piece={piecesIn(view).letterOf("king", colour)} />
        <span>
          <b>{you ? t("companion.you-as", { colour }) : colourName(colour)}</b>{" "}
          <small>{facts.filter(Boolean).join(" · ")}</small>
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
        <Dialog title={deckTitle({ you: String(you), name: colourName(colour) })} onClose={() => setOpen(false)}>
          <DeckContents
            rules={view.rules}
            owned={owned}
            own={you ? view.mine : undefined}
            shared={view}
            seen={you ? undefined : view.mine?.seen}
            kept={view[colour].kept}
          />
        </Dialog>
      )}
    </div>
  );
}
