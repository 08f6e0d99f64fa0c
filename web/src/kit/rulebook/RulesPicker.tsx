import { useState } from "preact/hooks";
import type { Preset, RuleSheet, SavedSet } from "../../api/rules";
import { Field } from "../../ui/fields";
import { ChangeList } from "./Changes";
import { editPath } from "./links";
import { OpenDialog } from "./OpenDialog";
import css from "./RulesPicker.module.css";

interface RulesPickerProps {
  label: string;
  value: RuleSheet;
  presets: readonly Preset[];
  saved: readonly SavedSet[];
  onChange: (sheet: RuleSheet) => void;
}

const elsewhere = "elsewhere";

/** Chooses a rule set: a saved one, a preset, or one from a link or a file. */
export function RulesPicker({ label, value, presets, saved, onChange }: RulesPickerProps) {
  const [opening, setOpening] = useState(false);
  const [given, setGiven] = useState(value);
  const known: RuleSheet[] = [...saved, ...presets];
  const options = (sheets: readonly RuleSheet[]) =>
    sheets.map(({ code, title }, place) => (
      <option key={place} value={code}>
        {title}
      </option>
    ));

  function pick(select: HTMLSelectElement) {
    const sheet = [given, ...known].find(({ code }) => code === select.value);
    if (sheet) return onChange(sheet);
    select.value = value.code;
    setOpening(true);
  }

  function open(sheet: RuleSheet) {
    setGiven(sheet);
    onChange(sheet);
  }

  return (
    <div class={css.root}>
      <Field label={label}>
        <select value={value.code} onChange={(event) => pick(event.currentTarget)}>
          {!known.some(({ code }) => code === given.code) && options([given])}
          {saved.length > 0 && <optgroup label="Your rule sets">{options(saved)}</optgroup>}
          <optgroup label="Ready-made">{options(presets)}</optgroup>
          <option value={elsewhere}>From a link or a file…</option>
        </select>
      </Field>
      {value.changes.length > 0 && <ChangeList changes={value.changes} />}
      <a class="text-button small" href={editPath(value.code)}>
        Edit {value.title}
      </a>
      {opening && <OpenDialog title="Open a rule set" onOpen={open} onClose={() => setOpening(false)} />}
    </div>
  );
}
