import { Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RuleSheet } from "../../api/rules";
import { t } from "../../i18n";
import { DuckShape } from "../../kit/board/Duck";
import { Piece } from "../../kit/board/Piece";
import { piecesIn } from "../../kit/board/pieceSet";
import { formatField, parseField, squaresOf } from "../../kit/board/position";
import { Card } from "../../kit/cards/Card";
import { WithGuides } from "../../kit/cards/guides";
import { SuitCard } from "../../kit/cards/SuitCard";
import { BoardUnder } from "../../kit/rulebook/BoardUnder";
import { cardsByCost, changedCards } from "../../kit/rulebook/draft";
import { rulebookPath } from "../../kit/rulebook/links";
import { ownPieces } from "../../kit/rulebook/OwnPieces";
import { SetupDialog } from "../../kit/setup/SetupDialog";
import { Button } from "../../ui/Button";
import css from "./RuleTile.module.css";

/** The start position, with the things that set these rules apart laid on it. */
function Picture({ sheet: { rules, board, changes, pieces } }: { sheet: RuleSheet }) {
  const [name, card] =
    changedCards({ rules, changes })[0] ?? cardsByCost(rules).find(([each]) => each === "queen") ?? [];
  const set = piecesIn({ pieces });
  const stack = rules.deck?.stacking ? set.letterOf("knight") + set.letterOf("pawn") : undefined;
  const piece = ownPieces(pieces, rules)[0]?.letter ?? stack ?? pieces.find(({ from }) => from === "knight")?.letter;
  const field = parseField(board);
  const fog = rules.chess.fog
    ? squaresOf(field.size).filter((square) => 2 * Number(square[1]) > field.size.rows)
    : undefined;
  const seen = new Map([...field.position].filter(([square]) => !fog?.includes(square)));
  return (
    <div class={css.picture} aria-hidden="true">
      <BoardUnder rules={rules} board={formatField({ ...field, position: seen })} fog={fog} />
      {rules.deck?.suits ? (
        <SuitCard code="Ah" />
      ) : (
        name && card && <Card name={name} card={card} wording={rules.deck} />
      )}
      {piece && <Piece class={css.piece} piece={piece} />}
      {!piece && rules.chess.duck && (
        <svg class={css.piece} viewBox="0 0 40 40" aria-hidden="true">
          <DuckShape />
        </svg>
      )}
    </div>
  );
}

/** A rule set in a list. Its title leads to the rulebook; the children are buttons after Play. */
export function RuleTile({ sheet, children }: { sheet: RuleSheet; children: ComponentChildren }) {
  const { code, title } = sheet;
  // There is room for only a few lines. New pieces matter most, and the fine points of chess least.
  const weight = ({ key }: { key: string }) =>
    Number(/^(pieces|ranks)\./.test(key)) - Number(/^chess\.(stalemate|castling|promote_to)$/.test(key));
  const changes = sheet.changes.toSorted((a, b) => weight(b) - weight(a));
  const [playing, setPlaying] = useState(false);
  return (
    <li class={css.root}>
      <WithGuides of={sheet}>
        <Picture sheet={sheet} />
      </WithGuides>
      <div class={css.words}>
        <h3>
          <a class="plain-link stretched" href={rulebookPath(code)}>
            {title}
          </a>
        </h3>
        <p class="hint">{changes.map(({ text }) => text).join(" ") || sheet.summary}</p>
      </div>
      <div class={css.buttons}>
        <Button icon={Play} aria-label={t("rules.play-title", { title })} onClick={() => setPlaying(true)}>
          {t("rules.play")}
        </Button>
        {children}
      </div>
      {playing && <SetupDialog rules={code} onClose={() => setPlaying(false)} />}
    </li>
  );
}
