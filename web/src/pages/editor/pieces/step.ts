import type { RuleSheet } from "../../../api/rules";
import type { PieceGuide } from "../../../api/types";
import type { PieceLook } from "../../../kit/board/pieceSet";
import type { Editing } from "../../../kit/editor/RuleRow";
import type { Declared, Fields } from "./declared";

/** What each step of the dialog for a piece or a rank works from. */
export interface StepProps extends Editing {
  entry: Declared;
  look: PieceLook;
  /** What the server said of it, when the rules were last valid. */
  guide: PieceGuide | undefined;
  warnings: RuleSheet["warnings"];
  set: (fields: Fields) => void;
}

/** The declaration of one of its keys, with its label and its limits. */
export function keyOf({ keys, entry }: StepProps, field: keyof Fields) {
  return keys.find(({ path }) => path === `${entry.isRank ? "ranks" : "pieces"}.*.${field}`);
}
