import type { AriaAttributes, RenderableProps } from "preact";
import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import { capital, classes, widthOf } from "../../ui/text";
import { usePieces } from "../board/pieceSet";
import { CardArt, cardTone } from "./CardArt";
import { Coin } from "./Coin";
import { bonuses, type CardData, type CardWording, effectText, forms, formsText, hasEffects, titleOf } from "./effects";
import { gistOf } from "./gist";
import { faceOf, useGuides } from "./guides";
import css from "./Card.module.css";

interface CardProps {
  name: string;
  card: CardData;
  /** A rule set's `deck` table will do. */
  wording?: CardWording | undefined;
  /** What it costs just now, if that is less than usual. */
  price?: number | undefined;
}

/** The text of a card with effects: the server's lines, and for a small card a few words in their place. */
function EffectLines({
  card,
  lines,
  flavour,
}: {
  card: CardData;
  lines: readonly string[];
  flavour: string | undefined;
}) {
  const { keyword, amounts } = gistOf(card);
  return (
    <>
      {lines.map((line, place) => (
        <span key={place} class={classes(css.forms, /^\+/.test(line) && css.amount)}>
          {line}
        </span>
      ))}
      {flavour && <i class={classes(css.forms, css.flavour)}>{flavour}</i>}
      <span class={css.gist}>
        {keyword && <span>{keyword}</span>}
        {amounts.slice(0, keyword ? 2 : 3).map((amount, place) => (
          <b key={place}>{amount}</b>
        ))}
      </span>
    </>
  );
}

/** The size of text, in tenths of a card's width, at which these lines about fill the room under its picture. */
function textSize(lines: readonly string[]): number {
  const height = (size: number) =>
    1.2 * size * lines.reduce((rows, line) => rows + Math.ceil((widthOf(line) * size) / 16.5), 0);
  let size = 1.05;
  while (size > 0.25 && height(size) > 6.6) size -= 0.03;
  return size;
}

/**
 * Any card, drawn from its data in poker proportions. It is `--card-width` wide, and says less as it gets smaller.
 */
export function Card({ name, card, wording, price = card.cost }: CardProps) {
  const pieces = usePieces();
  const face = faceOf(useGuides(), name);
  const title = titleOf(name, card);
  const flavour = face?.flavour ?? card.flavour;
  const lines = hasEffects(card) ? (face?.lines ?? []) : undefined;
  const text = formsText(card, wording, pieces);
  const words = capital(
    list(
      forms(card, wording, pieces).map((form) => form.word),
      "or",
    ),
  );
  const worth = card.coins > 0 ? t("card.coin-coins", { coins: card.coins }) : t("card.junk");
  const extras = bonuses(card);
  const plain = !lines && !text && extras.length === 0;
  const length = lines ? 0 : widthOf(text + (flavour ?? "")) + 16 * extras.length;
  const width = widthOf(title);
  const letters = Math.max(width / 2 + 1, ...title.split(/ |(?=\p{Script=Han})/u).map(widthOf));
  const wraps = width > letters && width > 9;
  return (
    <CardFrame
      class={classes(
        width > 7 && css.longName,
        wraps && css.twoLines,
        lines && css.effects,
        length > 60 && css.wordy,
        length > 110 && css.crowded,
      )}
      style={{
        "--letters": wraps ? letters : width,
        "--text": textSize([...(lines ?? []), flavour ?? ""]),
      }}
      data-palette={cardTone(card, pieces)}
      data-crowded={length > 110 || !!lines || undefined}
      aria-label={t("card.label", { title, price, effect: effectText(card, wording, pieces, face) })}
    >
      <span class={css.head} data-part="head">
        <span class={classes(css.cost, price < card.cost && css.reduced)} data-part="cost">
          {price}
        </span>
        <span class={css.name} data-part="name" dir="auto">
          {title}
        </span>
      </span>
      <span class={css.art} data-part="art">
        <CardArt card={card} />
        {card.coins > 0 && !plain && <Coin class={css.worth}>{card.coins}</Coin>}
      </span>
      <span class={css.text} data-part="text">
        {lines ? (
          <EffectLines card={card} lines={lines} flavour={flavour} />
        ) : (
          <>
            {text && <span class={css.forms}>{text}</span>}
            {text && <span class={classes(css.words, widthOf(words) > 16 && css.longWords)}>{words}</span>}
            {extras.map((bonus) => (
              <b key={bonus}>{bonus}</b>
            ))}
            {plain && <b style={{ "--worth": widthOf(worth) }}>{worth}</b>}
            {flavour && <i class={classes(css.forms, css.flavour)}>{flavour}</i>}
          </>
        )}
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

type FrameProps = AriaAttributes & RenderableProps<{ class?: string; style?: Record<string, number> }>;

/** The paper of any card. */
export function CardFrame({ class: extra, children, ...rest }: FrameProps) {
  return (
    <span class={classes(css.root, extra)} data-part="card" role="img" {...rest}>
      <span class={css.face} data-part="face">
        {children}
      </span>
    </span>
  );
}
