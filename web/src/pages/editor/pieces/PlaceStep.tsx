import { Grid2x2 } from "lucide-preact";
import { t } from "../../../i18n";
import { usePieces } from "../../../kit/board/pieceSet";
import { colourOf, inColour } from "../../../kit/board/pieces";
import { formatField } from "../../../kit/board/position";
import { titleOf } from "../../../kit/cards/effects";
import { StartNotes } from "../../../kit/editor/BoardEditor";
import { isFull, readStart, usualPosition, withPosition, writeStart } from "../../../kit/editor/start";
import { BoardUnder } from "../../../kit/rulebook/BoardUnder";
import { Warnings } from "../../../kit/rulebook/Changes";
import { cardsByCost, cardsPath, withValue } from "../../../kit/rulebook/draft";
import { Button } from "../../../ui/Button";
import { Chips } from "../../../ui/Chips";
import { Switch } from "../../../ui/fields";
import type { StepProps } from "./step";
import css from "./PlaceStep.module.css";

const replaceable = ["queen", "rook", "bishop", "knight", "pawn"];

/** The short ways to bring a piece into play: on another's squares, by promotion, and with a card to move it. */
export function PlaceStep({ draft, look, warnings, onBoard }: StepProps & { onBoard: () => void }) {
  const pieces = usePieces();
  const { chess, deck } = draft.rules;
  const { letter } = look;
  const start = readStart(chess.start, pieces);
  // A small board has no usual squares, so a piece is at home where it stands.
  const usualSquares = isFull(start.size) ? usualPosition(pieces) : start.position;
  const homes = (name: string) => [...usualSquares].filter(([, piece]) => pieces.kindOf(piece) === name);
  const standing = (name: string) => homes(name).map(([square]) => start.position.get(square) ?? "");
  const holds = (name: string) => standing(name).every((piece) => piece.toUpperCase() === letter);
  const hasKing = (name: string) => standing(name).some((piece) => pieces.kindOf(piece) === "king");

  const cards = cardsByCost(draft.rules).filter(([, { moves }]) => moves);

  /** It takes over the other's cards too, or it would stand there with nothing to move it. */
  function replace(name: string) {
    const position = new Map(start.position);
    for (const [square, usual] of homes(name))
      position.set(square, holds(name) ? usual : inColour(letter, colourOf(usual)));
    const text = writeStart(withPosition(start, position, pieces), pieces);
    draft.edit((rules) => withValue(rules, "chess.start", text));
    for (const [card, { moves }] of holds(name) ? [] : cards)
      if (moves.includes(pieces.letterOf(name)) && !moves.includes(letter)) toggle(`${cardsPath}.${card}.moves`, moves);
  }

  function toggle(path: string, letters: string) {
    const next = letters.includes(letter) ? letters.replace(letter, "") : letters + letter;
    draft.edit((rules) => withValue(rules, path, next));
  }

  const others = replaceable.filter((name) => name !== look.name && homes(name).length > 0);
  return (
    <div class={css.root}>
      <div class={css.ways}>
        <div class="field">
          <span class="field-label">{t("invent.in-place-of")}</span>
          <Chips
            many
            label={t("invent.in-place-of")}
            options={others.map((name) => ({
              value: name,
              label: t("invent.those", { name }),
              disabled: hasKing(name),
            }))}
            chosen={others.filter(holds)}
            onPick={replace}
          />
        </div>
        <Switch
          label={t("invent.promotes")}
          value={chess.promote_to.includes(letter)}
          onChange={() => toggle("chess.promote_to", chess.promote_to)}
        />
        {deck && (
          <div class="field">
            <span class="field-label">{t("invent.cards")}</span>
            <Chips
              many
              label={t("invent.cards")}
              options={cards.map(([name, card]) => ({ value: name, label: titleOf(name, card) }))}
              chosen={cards.filter(([, { moves }]) => moves.includes(letter)).map(([name]) => name)}
              onPick={(name) => toggle(`${cardsPath}.${name}.moves`, deck.cards[name]?.moves ?? "")}
            />
            <span class="hint">
              {t(cards.some(([, { moves }]) => moves.includes(letter)) ? "invent.cards-help" : "invent.no-card")}
            </span>
          </div>
        )}
      </div>
      <div class={css.start}>
        <BoardUnder rules={draft.rules} board={formatField(start)} label={t("invent.start")} />
        <Button icon={Grid2x2} onClick={onBoard}>
          {t("invent.by-hand")}
        </Button>
      </div>
      <div class={css.notes}>
        <Warnings warnings={warnings} />
        <StartNotes rules={draft.rules} />
      </div>
    </div>
  );
}
