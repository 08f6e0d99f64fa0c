import type { RuleSheet } from "../../api/rules";
import type { PieceGuide, RuleSet } from "../../api/types";
import { t } from "../../i18n";
import { capital } from "../../ui/text";
import { Piece } from "../board/Piece";
import { WithPieces } from "../board/pieceSet";
import { own } from "./draft";
import css from "./OwnPieces.module.css";

/** The pieces and ranks that some rules add or change, and that can come into play. */
export const ownPieces = (all: readonly PieceGuide[], rules: RuleSet) =>
  all.filter(({ name, in_play }) => in_play && (own(rules.pieces, name) ?? own(rules.ranks, name)));

/** A rule set's own pieces and ranks, as they will look on the board. */
export function OwnPieces({ sheet: { pieces, rules } }: { sheet: RuleSheet }) {
  const types = ownPieces(pieces, rules);
  if (types.length === 0) return null;
  return (
    <WithPieces pieces={pieces}>
      <ul class={css.root} aria-label={t("guide.pieces")}>
        {types.map(({ name, letter, title }) => (
          <li key={name}>
            <Piece piece={letter} />
            <bdi>{capital(title)}</bdi>
          </li>
        ))}
      </ul>
    </WithPieces>
  );
}
