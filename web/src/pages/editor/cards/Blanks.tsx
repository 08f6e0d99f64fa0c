/** The controls that stand in an effect's sentence. */

import { useState } from "preact/hooks";
import type { EffectKey } from "../../../api/rules";
import { t } from "../../../i18n";
import { Piece } from "../../../kit/board/Piece";
import { usePieces } from "../../../kit/board/pieceSet";
import { Chips, toggled } from "../../../ui/Chips";
import { capital } from "../../../ui/text";
import css from "./Blanks.module.css";

interface Blank<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function WordBlank({
  label,
  options,
  value,
  onChange,
}: Blank<string> & { label: string; options: [value: string, words: string][] }) {
  return (
    <select class={css.word} aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** A number out of range is passed on, to be explained. */
export function NumberBlank({ of, value, onChange }: Blank<number> & { of: EffectKey }) {
  const [emptied, setEmptied] = useState(false);
  return (
    <input
      class={css.number}
      type="number"
      inputMode="numeric"
      aria-label={t("effect.number")}
      min={of.min}
      max={of.max}
      value={emptied ? "" : value}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => setEmptied(false)}
      onInput={({ currentTarget }) => {
        setEmptied(currentTarget.value === "");
        if (currentTarget.value !== "") onChange(currentTarget.valueAsNumber);
      }}
    />
  );
}

/** Some kinds of piece by their letters, or the word for any. */
export function PiecesBlank({ of, value, onChange }: Blank<string> & { of: EffectKey }) {
  const { kinds } = usePieces();
  const [any = ""] = of.words ?? [];
  const letters = kinds.map(({ letter }) => letter);
  const chosen = value === any ? [] : [...value];
  const options = kinds.map(({ letter, title }) => ({
    value: letter,
    label: <Piece piece={letter} label={capital(title)} />,
  }));
  return (
    <div class={css.pieces}>
      <Chips
        many
        label={t("effect.pieces")}
        options={[{ value: any, label: t("effect.any-piece") }, ...options]}
        chosen={value === any ? [any] : chosen}
        onPick={(picked) => onChange((picked !== any && toggled(letters, chosen, picked).join("")) || any)}
      />
    </div>
  );
}
