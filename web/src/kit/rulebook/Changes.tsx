import type { RuleSheet } from "../../api/rules";
import { Note } from "../../ui/states";
import css from "./Changes.module.css";

interface ChangeListProps {
  changes: RuleSheet["changes"];
  /** Makes each change a button that is told its key. */
  onPick?: (key: string) => void;
}

/** How a rule set differs from its base, in words. */
export function ChangeList({ changes, onPick }: ChangeListProps) {
  return (
    <ul class={css.root}>
      {changes.map(({ key, text }) => (
        <li key={key}>
          {onPick ? (
            <button type="button" onClick={() => onPick(key)}>
              {text}
            </button>
          ) : (
            text
          )}
        </li>
      ))}
    </ul>
  );
}

export function Warnings({ warnings }: { warnings: RuleSheet["warnings"] }) {
  return warnings.map(({ text, serious }) => (
    <Note key={text} tone={serious ? "error" : "warning"}>
      {text}
    </Note>
  ));
}
