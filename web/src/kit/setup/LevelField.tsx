import { t } from "../../i18n";
import { bind, Segmented } from "../../ui/fields";
import { level } from "./start";
import css from "./LevelField.module.css";

const levels = [1, 2, 3, 4, 5, 6, 7, 8].map((value) => ({ value, label: value }));

export function LevelField() {
  return (
    <div class={css.root}>
      <Segmented label={t("setup.level", { level: level.value })} options={levels} {...bind(level)} />
    </div>
  );
}
