import { Club, Diamond, Heart, Spade } from "lucide-preact";
import { sentence, sentences } from "../../i18n/formats";
import { classes } from "../../ui/text";
import { Piece } from "../board/Piece";
import { usePieces } from "../board/pieceSet";
import { CardFrame } from "./Card";
import { suitCard, suitText } from "./suits";
import css from "./SuitCard.module.css";

const pips = { s: Spade, c: Club, d: Diamond, h: Heart };

/** A card of the shared 52, such as "Th", with its use and the pieces within its reach. */
export function SuitCard({ code }: { code: string }) {
  const { suit, index, name, use, reach } = suitCard(code);
  const pieces = usePieces();
  const text = suitText(code, pieces);
  const Pip = pips[suit];
  return (
    <CardFrame class={classes(css.root, "hd".includes(suit) && css.red)} aria-label={sentences(sentence(name), text)}>
      <span class={css.index}>
        {index}
        <Pip fill="currentColor" aria-hidden="true" />
      </span>
      <Pip class={css.pip} fill="currentColor" aria-hidden="true" />
      <b data-part="use">{use}</b>
      <span class={css.reach} data-part="reach">
        {reach.map((kind) => (
          <Piece key={kind} piece={pieces.letterOf(kind)} />
        ))}
      </span>
    </CardFrame>
  );
}
