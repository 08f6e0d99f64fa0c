import { t } from "../../i18n";
import { Chips, toggled } from "../../ui/Chips";
import { Segmented } from "../../ui/fields";
import { classes } from "../../ui/text";
import { usePieces } from "../board/pieceSet";
import { fullSize } from "../board/position";
import {
  castlingRights,
  isFull,
  odds,
  oddsSquare,
  possibleRights,
  type Start,
  toggleOdds,
  withPosition,
} from "./start";
import css from "./StartOptions.module.css";

export const sides = [
  { value: "white", label: t("editor.white") },
  { value: "black", label: t("editor.black") },
] as const;

/** The customary odds, who begins, and who may castle, as far as the board has room for them. */
export function StartOptions({
  start,
  castling,
  onChange,
}: {
  start: Start;
  castling: boolean;
  onChange: (start: Start) => void;
}) {
  const set = usePieces();
  const { position, size } = start;
  const possible = possibleRights(start, set);
  const rights = [...start.castling];
  return (
    <>
      {isFull(size) &&
        sides.map((side) => {
          const options = odds.map(({ label, square }) => ({ label, value: oddsSquare(square, side.value) }));
          const label = t("editor.odds", { colour: side.value });
          return (
            <div key={side.value} class={classes("field", css.chips)}>
              <span class="field-label">{label}</span>
              <Chips
                many
                label={label}
                options={options}
                chosen={options.map(({ value }) => value).filter((square) => !position.has(square))}
                onPick={(square) => onChange(withPosition(start, toggleOdds(position, square, set), set))}
              />
            </div>
          );
        })}
      <Segmented
        label={t("editor.first-to-move")}
        value={start.turn}
        options={sides}
        onChange={(turn) => onChange({ ...start, turn })}
      />
      {castling && size.files === fullSize.files && (
        <div class={classes("field", css.chips)}>
          <span class="field-label">{t("editor.may-castle")}</span>
          <Chips
            many
            label={t("editor.may-castle")}
            options={castlingRights.map(({ letter, label }) => ({
              value: letter,
              label,
              disabled: !possible.includes(letter),
            }))}
            chosen={rights.filter((letter) => possible.includes(letter))}
            onPick={(letter) => onChange({ ...start, castling: toggled(possible, rights, letter).join("") })}
          />
        </div>
      )}
    </>
  );
}
