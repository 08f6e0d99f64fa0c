import type { ComponentChildren } from "preact";
import { Piece } from "../../../kit/board/Piece";
import { type PieceLook, usePieces } from "../../../kit/board/pieceSet";
import { capital } from "../../../ui/text";
import { addedFirst } from "./declared";
import css from "./Tree.module.css";

interface TreeProps {
  /** The control for a piece or a rank, around its face. */
  node: (type: PieceLook, face: ComponentChildren) => ComponentChildren;
  /** A control at the end of a line of ranks. */
  tip?: (type: PieceLook) => ComponentChildren;
}

/** Each piece, with the ranks that grow from it branching off to its right. */
export function Tree({ node, tip }: TreeProps) {
  const pieces = usePieces();

  function branch(type: PieceLook) {
    const ranks = pieces.all.filter(({ from }) => from === type.name);
    const face = (
      <span class={css.face}>
        <Piece piece={type.letter} class={css.piece} />
        {capital(type.title)}
      </span>
    );
    const end = !ranks.length && tip?.(type);
    return (
      <li key={type.name}>
        {node(type, face)}
        {(ranks.length > 0 || end) && <ul>{end ? <li>{end}</li> : ranks.map(branch)}</ul>}
      </li>
    );
  }

  // A rank whose piece has gone is a root too, so that it can be reached and given another.
  return <ul class={css.root}>{addedFirst(pieces.all.filter(({ from }) => !pieces.named(from))).map(branch)}</ul>;
}
