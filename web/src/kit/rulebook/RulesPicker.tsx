import { useState } from "preact/hooks";
import { describeRules, type Preset, type RuleSheet, type SavedSet } from "../../api/rules";
import { t } from "../../i18n";
import { Field } from "../../ui/fields";
import { toastError } from "../../ui/toast";
import { ChangeList } from "./Changes";
import { editPath } from "./links";
import { OpenDialog } from "./OpenDialog";
import css from "./RulesPicker.module.css";

type Titled = Pick<RuleSheet, "code" | "title">;

interface RulesPickerProps {
  label: string;
  value: RuleSheet;
  presets: readonly Preset[];
  saved: readonly SavedSet[];
  /** A club's rule sets, which come first. */
  shelf?: readonly Titled[];
  onChange: (sheet: RuleSheet) => void;
}

const elsewhere = "elsewhere";

/** Chooses a rule set: a saved one, a preset, or one from a link or a file. */
export function RulesPicker({ label, value, presets, saved, shelf = [], onChange }: RulesPickerProps) {
  const [opening, setOpening] = useState(false);
  const [given, setGiven] = useState(value);
  const known: RuleSheet[] = [...saved, ...presets];
  const options = (sheets: readonly Titled[]) =>
    sheets.map(({ code, title }, place) => (
      <option key={place} value={code}>
        {title}
      </option>
    ));

  function pick(select: HTMLSelectElement) {
    const sheet = [given, ...known].find(({ code }) => code === select.value);
    if (sheet) return onChange(sheet);
    if (select.value === elsewhere) setOpening(true);
    else describeRules(select.value).then(onChange, toastError);
    select.value = value.code;
  }

  function open(sheet: RuleSheet) {
    setGiven(sheet);
    onChange(sheet);
  }

  return (
    <div class={css.root}>
      <Field label={label}>
        <select value={value.code} onChange={(event) => pick(event.currentTarget)}>
          {![...shelf, ...known].some(({ code }) => code === given.code) && options([given])}
          {shelf.length > 0 && <optgroup label={t("clubs.shelf-group")}>{options(shelf)}</optgroup>}
          {saved.length > 0 && <optgroup label={t("rules.your-rule-sets")}>{options(saved)}</optgroup>}
          <optgroup label={t("rules.ready-made")}>{options(presets)}</optgroup>
          <option value={elsewhere}>{t("rules.from-link-or")}</option>
        </select>
      </Field>
      {value.changes.length > 0 && <ChangeList changes={value.changes} />}
      <a class="text-button small" href={editPath(value.code)}>
        {t("rules.edit-title", { title: value.title })}
      </a>
      {opening && <OpenDialog title={t("rules.open-rule-set")} onOpen={open} onClose={() => setOpening(false)} />}
    </div>
  );
}
