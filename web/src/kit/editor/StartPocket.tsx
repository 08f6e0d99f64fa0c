import { t } from "../../i18n";
import { capital } from "../../ui/text";
import { Piece } from "../board/Piece";
import { usePieces } from "../board/pieceSet";
import { inColour } from "../board/pieces";
import type { Colour } from "../board/position";
import { Stepper } from "./Stepper";
import css from "./StartPocket.module.css";

const most = 16;

/** What one side has to drop at the start. `pockets` holds both sides' letters. */
export function StartPocket({
  colour,
  pockets,
  onChange,
}: {
  colour: Colour;
  pockets: string;
  onChange: (pockets: string) => void;
}) {
  const set = usePieces();
  return (
    <fieldset class="field">
      <legend class="field-label">{t("editor.pocket", { colour })}</legend>
      <div class={css.kinds}>
        {set.kinds
          .filter(({ name }) => name !== "king")
          .map(({ letter }) => inColour(letter, colour))
          .map((piece) => (
            <div key={piece} class={css.kind}>
              <Piece piece={piece} class={css.piece} />
              <Stepper
                label={t("editor.in-pocket", { piece: capital(set.describe(piece)) })}
                value={pockets.split(piece).length - 1}
                min={0}
                max={most}
                onChange={(n) =>
                  onChange([...(pockets.replaceAll(piece, "") + piece.repeat(Math.min(n, most)))].sort().join(""))
                }
              />
            </div>
          ))}
      </div>
    </fieldset>
  );
}
