import { useState } from "preact/hooks";
import { Field, Segmented } from "../../ui/fields";
import { clockText } from "../words/names";
import css from "./ClockField.module.css";

const usual = ["", "3+2", "5+3", "10+5"];

const options = [
  ...usual.map((value) => ({ value, label: value || "None" })),
  { value: "other", label: "Other" },
  { value: "days", label: "Days" },
];

interface ClockFieldProps {
  /** "", "5+3" or "3d". */
  value: string;
  /** What the increment is added for: "move" or "turn". */
  step: string;
  onChange: (value: string) => void;
}

export function ClockField({ value, step, onChange }: ClockFieldProps) {
  const [custom, setCustom] = useState(false);
  const kind = value.endsWith("d") ? "days" : custom || !usual.includes(value) ? "other" : value;
  const [minutes = "", seconds = ""] = value.split("+");

  function choose(next: string) {
    setCustom(next === "other");
    onChange(next === "other" ? "15+10" : next === "days" ? "3d" : next);
  }

  const number = (label: string, text: string, limits: object, write: (text: string) => string) => (
    <Field label={label}>
      <input
        type="number"
        required
        {...limits}
        value={text}
        onInput={(event) => onChange(write(event.currentTarget.value))}
      />
    </Field>
  );

  return (
    <>
      <Segmented
        label="Clock"
        value={kind}
        options={options}
        onChange={choose}
        help={value && kind === value && `${clockText(value, step)}.`}
      />
      {kind === "other" && (
        <div class={css.pair}>
          {number("Minutes each", minutes, { min: 0, max: 600, step: 0.25 }, (text) => `${text}+${seconds}`)}
          {number(`Seconds added a ${step}`, seconds, { min: 0, max: 600 }, (text) => `${minutes}+${text}`)}
        </div>
      )}
      {kind === "days" && number(`Days a ${step}`, value.slice(0, -1), { min: 1, max: 30 }, (text) => `${text}d`)}
    </>
  );
}
