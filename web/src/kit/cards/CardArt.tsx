import { Anvil, Gift, Layers, type LucideIcon, ShoppingBag, Sparkles, Zap } from "lucide-preact";
import { hasPicture, Picture } from "../board/Picture";
import { PieceShape } from "../board/Piece";
import { type Looks, type PieceLook, standardPieces } from "../board/pieceSet";
import { type CardData, hasEffects } from "./effects";
import { gistOf } from "./gist";
import pictureFile from "./pictures.svg?url";
import css from "./CardArt.module.css";

/** The pictures of pictures.svg. A card may also name that of a piece. */
export const cardPictures = (
  "sieve cards hook bomb rubble tower echo wagon scales anvil horseshoe leap bandage chest snowflake " +
  "mask banner medal spyglass swords shield crown scroll hourglass potion key torch anchor coins windmill"
).split(" ");

/** The colour that goes with a piece: that of the nearest of the six. */
export const paletteOf = (type: PieceLook | undefined) => standardPieces.letterOf(type?.family ?? "pawn", "black");

/** The colour of a card, from what it does: so a new card gets a fitting one. */
export function cardTone(card: CardData, pieces: Looks): string {
  if (card.moves.length > 1) return "many";
  if (card.moves) return paletteOf(pieces.find(card.moves));
  if (hasEffects(card)) return gistOf(card).palette;
  if (icon(card)) return "craft";
  return ["craft", "copper", "silver"][card.coins] ?? "gold";
}

function icon(card: CardData): LucideIcon | undefined {
  if (card.upgrade) return Anvil;
  if (card.gain) return Gift;
  if (card.promote) return Sparkles;
  if (card.draw) return Layers;
  if (card.actions) return Zap;
  return card.buys ? ShoppingBag : undefined;
}

function Pieces({ card }: { card: CardData }) {
  const kinds = [...card.moves];
  const scale = [1, 0.85, 0.7][kinds.length - 1] ?? 0.58;
  const step = Math.min(22, 40 / Math.max(1, kinds.length - 1));
  return kinds.map((kind, index) => {
    const x = 30 + (index - (kinds.length - 1) / 2) * step - 20 * scale;
    return (
      <g key={kind} transform={`translate(${x} ${20 - 20 * scale}) scale(${scale})`}>
        <PieceShape piece={kind} />
      </g>
    );
  });
}

function CoinShape({ value }: { value: number }) {
  return (
    <g class={css.coin} transform="translate(30 20)">
      <circle class={css.coinEdge} cy="1.2" r="16" />
      <circle r="16" />
      <circle class={css.coinRing} r="12.8" />
      <text y="6.6">{value}</text>
    </g>
  );
}

/** One of the cards' pictures, for use inside an SVG: it fills 40 by 40 units. */
export function CardPicture({ name }: { name: string }) {
  return cardPictures.includes(name) ? (
    <use class={css.picture} href={`${pictureFile}#${name}`} transform="translate(2 2) scale(.0703)" />
  ) : (
    <Picture name={name} colour="white" />
  );
}

function pictureOf(card: CardData): string | undefined {
  const { picture = "" } = card;
  if (cardPictures.includes(picture) || hasPicture(picture)) return picture;
  return hasEffects(card) && !card.moves ? gistOf(card).picture : undefined;
}

/** A card's picture: the one that it names, the pieces that it moves, the sign of what else it does, or its coin. */
export function CardArt({ card }: { card: CardData }) {
  const [picture, Icon] = [pictureOf(card), icon(card)];
  return (
    <svg viewBox={picture ? "0 0 40 40" : "0 0 60 40"} aria-hidden="true">
      {picture ? (
        <CardPicture name={picture} />
      ) : card.moves ? (
        <Pieces card={card} />
      ) : Icon ? (
        <Icon x={15} y={5} size={30} color="#1d1712" fill="#fffdf7" strokeWidth={1.3} />
      ) : (
        <CoinShape value={card.coins} />
      )}
    </svg>
  );
}
