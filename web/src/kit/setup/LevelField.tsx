import "./setup.css";
import { Segmented } from "../../ui/fields";
import { level } from "./start";

const names = ["First game", "Beginner", "Casual", "Steady", "Tough", "Strong", "Very strong", "Its very best"];
const levels = names.map((_, index) => ({ value: index + 1, label: index + 1 }));

export function LevelField() {
  return (
    <div class="levels">
      <Segmented
        label={`Level: ${names[level.value - 1]?.toLowerCase()}`}
        value={level.value}
        options={levels}
        onChange={(value) => (level.value = value)}
      />
    </div>
  );
}
