import "./card.css";
import { capital, classes, count } from "../../ui/text";
import { CardArt, cardTone } from "./CardArt";
import { bonuses, type CardData, type CardWording, describeCard, forms, formsText } from "./effects";

interface CardProps {
  name: string;
  card: CardData;
  /** A rule set's `deck` table will do. */
  wording?: CardWording | undefined;
}

/**
 * Any card, drawn from its data in poker proportions. It is `--card-width` wide, and says less as it gets smaller.
 */
export function Card({ name, card, wording }: CardProps) {
  const text = formsText(card, wording);
  const words = forms(card).map((form) => form.word);
  const extras = bonuses(card);
  const length = text.length + 16 * extras.length;
  const classNames = classes(
    "card",
    `card-${cardTone(card)}`,
    name.length > 7 && "card-long-name",
    length > 60 && "card-wordy",
    length > 110 && "card-crowded",
  );
  return (
    <span class={classNames} role="img" aria-label={describeCard(name, card, wording)}>
      <span class="card-face">
        <span class="card-head">
          <span class="card-cost">{card.cost}</span>
          <span class="card-name">{capital(name)}</span>
        </span>
        <span class="card-art">
          <CardArt card={card} />
          {card.coins > 0 && (text || extras.length > 0) && <span class="coin card-worth">{card.coins}</span>}
        </span>
        <span class="card-text">
          {text && <span class="card-forms">{text}</span>}
          {text && <span class="card-words">{capital(words.join(" or "))}</span>}
          {extras.map((bonus) => (
            <b key={bonus}>{bonus}</b>
          ))}
          {!text && extras.length === 0 && <b>{count(card.coins, "coin")}</b>}
        </span>
      </span>
    </span>
  );
}

export function CardBack() {
  return (
    <span class="card card-back" aria-hidden="true">
      <span class="card-face">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <use href="#piece-wr" fill="none" />
        </svg>
      </span>
    </span>
  );
}
