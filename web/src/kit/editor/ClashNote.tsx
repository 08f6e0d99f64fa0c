import type { RuleKey, RuleProblem } from "../../api/rules";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { clashText } from "../rulebook/files";
import css from "./ClashNote.module.css";

interface ClashNoteProps {
  id: string | undefined;
  clash: NonNullable<RuleProblem["clash"]>;
  keys: readonly RuleKey[];
  onRemedy: ((path: string, value: unknown) => void) | undefined;
}

/** Why a rule can't go with another, and the change to that one which would let it. */
export function ClashNote({ id, clash, keys, onRemedy }: ClashNoteProps) {
  const { remedy } = clash;
  const other = keys.find(({ path }) => path === clash.other);
  const value = other?.choices?.find((choice) => choice.value === remedy)?.label ?? String(remedy);
  return (
    <div class={css.root}>
      <p id={id} class="field-error">
        {clashText(clash, keys)}
      </p>
      {other && onRemedy && remedy !== undefined && (
        <Button onClick={() => onRemedy(other.path, remedy)}>
          {t("editor.remedy", { other: other.label, value })}
        </Button>
      )}
    </div>
  );
}
