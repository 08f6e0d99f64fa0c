import { Segmented } from "../ui/fields";
import { stored } from "../ui/stored";

/** The computer's level, as last chosen. */
export const level = stored("level", 3);

const names = ["First game", "Beginner", "Casual", "Steady", "Tough", "Strong", "Very strong", "Its very best"];
const levels = names.map((_, index) => ({ value: index + 1, label: index + 1 }));

export function LevelField() {
  return (
    <Segmented
      label={`Level: ${names[level.value - 1]?.toLowerCase()}`}
      value={level.value}
      options={levels}
      onChange={(value) => (level.value = value)}
    />
  );
}
