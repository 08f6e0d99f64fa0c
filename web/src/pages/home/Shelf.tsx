import type { ComponentChildren } from "preact";
import { Diagram } from "../../kit/board/Diagram";
import { Picture } from "../../kit/board/Picture";
import { Piece } from "../../kit/board/Piece";
import { SuitCard } from "../../kit/cards/SuitCard";
import { SampleCard } from "../../kit/setup/GamePicture";
import type { Scene } from "./presets";
import { ShippedCard } from "./ShippedCard";
import css from "./Shelf.module.css";

export function ScenePicture({ board = "2r1/1p2/4/N3", figure, piece, card, shipped, suit, tag, ...shown }: Scene) {
  const arrows = board
    .split(" ")
    .slice(1)
    .map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));
  return (
    <>
      <Diagram {...shown} board={board} arrows={arrows} />
      {figure && (
        <svg class={css.figure} viewBox="0 0 40 40" aria-hidden="true">
          <Picture name={figure} colour="white" />
        </svg>
      )}
      {piece && <Piece class={css.corner} piece={piece} />}
      {tag && <b class={css.corner}>{tag}</b>}
      {card && <SampleCard name={card} />}
      {shipped && <ShippedCard name={shipped} />}
      {suit && <SuitCard code={suit} />}
    </>
  );
}

/** A titled group of tiles. */
export function Shelf({ title, lead, children }: { title: string; lead?: string; children: ComponentChildren }) {
  return (
    <section>
      <header class={css.head}>
        <h2>{title}</h2>
        {lead && <p class="muted">{lead}</p>}
      </header>
      <ul class={css.tiles}>{children}</ul>
    </section>
  );
}

interface TileProps {
  picture: ComponentChildren;
  sentence: string;
  /** The title: a stretched button or link, so that the whole tile is pressed. */
  children: ComponentChildren;
}

export function GalleryTile({ picture, sentence, children }: TileProps) {
  return (
    <li class={css.tile}>
      <div class={css.picture} aria-hidden="true">
        {picture}
      </div>
      <div>
        <h3>{children}</h3>
        <p>{sentence}</p>
      </div>
    </li>
  );
}
