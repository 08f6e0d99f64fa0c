import type { AriaAttributes, RenderableProps } from "preact";
import { capital, classes, count } from "../../ui/text";
import { usePieces } from "../board/pieceSet";
import { CardArt, cardTone } from "./CardArt";
import { Coin } from "./Coin";
import { bonuses, type CardData, type CardWording, describeCard, forms, formsText } from "./effects";
import css from "./Card.module.css";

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
  const pieces = usePieces();
  const text = formsText(card, wording, pieces);
  const words = forms(card, wording, pieces).map((form) => form.word);
  const extras = bonuses(card);
  const length = text.length + 16 * extras.length;
  const sizes = classes(name.length > 7 && css.longName, length > 60 && css.wordy, length > 110 && css.crowded);
  return (
    <CardFrame
      class={sizes}
      data-palette={cardTone(card, pieces)}
      data-crowded={length > 110 || undefined}
      aria-label={describeCard(name, card, wording, pieces)}
    >
      <span class={css.head} data-part="head">
        <span class={css.cost} data-part="cost">
          {card.cost}
        </span>
        <span class={css.name} data-part="name">
          {capital(name)}
        </span>
      </span>
      <span class={css.art} data-part="art">
        <CardArt card={card} />
        {card.coins > 0 && (text || extras.length > 0) && <Coin class={css.worth}>{card.coins}</Coin>}
      </span>
      <span class={css.text} data-part="text">
        {text && <span class={css.forms}>{text}</span>}
        {text && <span class={css.words}>{capital(words.join(" or "))}</span>}
        {extras.map((bonus) => (
          <b key={bonus}>{bonus}</b>
        ))}
        {!text && extras.length === 0 && <b>{count(card.coins, "coin")}</b>}
      </span>
    </CardFrame>
  );
}

export function CardBack() {
  return (
    <CardFrame data-palette="craft" aria-hidden="true">
      <svg class={css.back} data-part="back" viewBox="0 0 40 40" aria-hidden="true">
        <use href="#piece-wr" fill="none" />
      </svg>
    </CardFrame>
  );
}

/** The paper of any card. */
export function CardFrame({ class: extra, children, ...rest }: AriaAttributes & RenderableProps<{ class?: string }>) {
  return (
    <span class={classes(css.root, extra)} data-part="card" role="img" {...rest}>
      <span class={css.face} data-part="face">
        {children}
      </span>
    </span>
  );
}
