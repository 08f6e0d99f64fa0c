import "./card.css";
import "./suit-card.css";
import { Club, Diamond, Heart, Spade } from "lucide-preact";
import { capital } from "../../ui/text";
import { Piece } from "../board/Piece";
import { suitCard } from "./suits";

const pips = { s: Spade, c: Club, d: Diamond, h: Heart };

/** A card of the shared 52, such as "Th", with its use and the pieces within its reach. */
export function SuitCard({ code }: { code: string }) {
  const { suit, index, name, use, reach, text } = suitCard(code);
  const Pip = pips[suit];
  return (
    <span class={`card suit-card suit-${suit}`} role="img" aria-label={`${capital(name)}. ${text}`}>
      <span class="card-face">
        <span class="suit-index">
          {index}
          <Pip fill="currentColor" aria-hidden="true" />
        </span>
        <Pip class="suit-pip" fill="currentColor" aria-hidden="true" />
        <b>{use}</b>
        <span class="suit-reach">
          {[...reach].map((piece) => (
            <Piece key={piece} piece={piece} />
          ))}
        </span>
      </span>
    </span>
  );
}
