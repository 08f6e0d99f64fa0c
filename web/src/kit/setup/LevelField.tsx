import { bind, Segmented } from "../../ui/fields";
import { level } from "./start";
import css from "./LevelField.module.css";

const names = ["First game", "Beginner", "Casual", "Steady", "Tough", "Strong", "Very strong", "Its very best"];
const levels = names.map((_, index) => ({ value: index + 1, label: index + 1 }));

export function LevelField() {
  return (
    <div class={css.root}>
      <Segmented label={`Level: ${names[level.value - 1]?.toLowerCase()}`} options={levels} {...bind(level)} />
    </div>
  );
}
