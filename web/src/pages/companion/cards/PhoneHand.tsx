import { CardBack } from "../../../kit/cards/Card";
import { heaps } from "../../../kit/cards/heaps";
import { own } from "../../../kit/rulebook/draft";
import { classes } from "../../../ui/text";
import type { CardsView } from "../api";
import { TappableCard } from "./Heaps";
import css from "./PhoneHand.module.css";

/** Past this many cards, equal ones share a place. */
const roomyHand = 6;

interface Props {
  view: CardsView;
  /** Face down, for a phone that lies on the table. */
  covered: boolean;
  onPick: (name: string) => void;
}

export function PhoneHand({ view, covered, onPick }: Props) {
  // What moves a piece comes first, then other actions, then money, then the suits.
  const order = (name: string) => {
    const card = own(view.rules.deck?.cards, name);
    return card?.moves ? 0 : card?.coins ? 2 : 1;
  };
  const names = [...(view.mine?.hand ?? []).toSorted((a, b) => order(a) - order(b)), ...(view.mine?.suits ?? [])];
  const places = names.length > roomyHand && !covered ? heaps(names) : names.map((card) => ({ card, count: 1 }));
  // Each clean-up deals a new hand, even of the same cards.
  const deal = view.turn + (view.seat === "white" && view.to_act === "black" ? 1 : 0);
  return (
    <ul class={css.root} aria-label="Your hand" style={{ "--cards": places.length }}>
      {places.map(({ card, count }, place) => {
        const playable = view.choices.some((choice) => choice.card === card);
        const copy = place - places.findIndex((other) => other.card === card);
        return (
          <li key={`${deal} ${card} ${copy}`} style={{ "--place": place }}>
            {covered ? (
              <CardBack />
            ) : (
              <TappableCard
                rules={view.rules}
                name={card}
                badge={count > 1 && `×${count}`}
                class={classes(playable && css.playable)}
                data-card={card}
                onClick={() => onPick(card)}
              >
                {playable && <span class="sr-only">Can be played.</span>}
              </TappableCard>
            )}
          </li>
        );
      })}
    </ul>
  );
}
