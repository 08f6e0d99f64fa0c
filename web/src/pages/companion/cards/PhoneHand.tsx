import { t } from "../../../i18n";
import { CardBack } from "../../../kit/cards/Card";
import { arrange } from "../../../kit/cards/heaps";
import { TappableCard } from "../../../kit/table/deck/Heaps";
import { classes } from "../../../ui/text";
import type { CardsView } from "../api";
import css from "./PhoneHand.module.css";

interface Props {
  view: CardsView;
  /** Face down, for a phone that lies on the table. */
  covered: boolean;
  onPick: (name: string) => void;
}

export function PhoneHand({ view, covered, onPick }: Props) {
  const { hand = [], suits = [] } = view.mine ?? {};
  // Face down, heaps would tell which cards are equal.
  const places = covered
    ? [...hand, ...suits].map((name, place) => ({ name, key: String(place), copies: 1 }))
    : arrange(view.rules, { hand, suits });
  // Each clean-up deals a new hand, even of the same cards.
  const deal = view.turn + (view.seat === "white" && view.turn_of === "black" ? 1 : 0);
  return (
    <ul class={css.root} aria-label={t("companion.your-hand")} style={{ "--cards": places.length }}>
      {places.map(({ name: card, key, copies }, place) => {
        const playable = view.choices.some(
          (choice) => choice.card === card || (choice.picked === card && !choice.gained),
        );
        return (
          <li key={`${deal} ${key}`} style={{ "--place": place }}>
            {covered ? (
              <CardBack />
            ) : (
              <TappableCard
                rules={view.rules}
                name={card}
                badge={copies > 1 && `×${copies}`}
                class={classes(playable && css.playable)}
                data-card={card}
                onClick={() => onPick(card)}
              >
                {playable && (
                  <span class="sr-only">{view.choice ? t("card.pickable") : t("companion.can-be-played")}</span>
                )}
              </TappableCard>
            )}
          </li>
        );
      })}
    </ul>
  );
}
