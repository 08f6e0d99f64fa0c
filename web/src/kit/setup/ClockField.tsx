import { useState } from "preact/hooks";
import { isolate, t } from "../../i18n";
import { sentence } from "../../i18n/formats";
import { Field, Segmented, Switch } from "../../ui/fields";
import { clockText } from "../words/names";
import css from "./ClockField.module.css";

const usual = ["", "3+2", "5+3", "10+5"];

const options = [
  ...usual.map((value) => ({ value, label: isolate(value) || t("setup.no-clock") })),
  { value: "other", label: t("setup.other") },
  { value: "days", label: t("setup.days") },
];

/** Each is "", "5+3" or "3d". Black's is empty unless there are time odds. */
export interface Clocks {
  clock: string;
  clock_black: string;
}

interface TimeProps {
  /** Whose time it is, where the sides differ. */
  side: "white" | "black" | "both";
  value: string;
  /** What the increment is added for: "move" or "turn". */
  step: string;
  onChange: (value: string) => void;
}

function Time({ side, value, step, onChange }: TimeProps) {
  const [minutes = "", seconds = ""] = value.split("+");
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
  if (value.endsWith("d"))
    return number(t("home.days", { side, step }), value.slice(0, -1), { min: 1, max: 30 }, (text) => `${text}d`);
  return (
    <div class={css.pair}>
      {number(t("home.minutes", { side }), minutes, { min: 0, max: 600, step: "any" }, (text) => `${text}+${seconds}`)}
      {number(t("home.seconds", { side, step }), seconds, { min: 0, max: 600 }, (text) => `${minutes}+${text}`)}
    </div>
  );
}

export function ClockField({
  value,
  step,
  onChange,
}: {
  value: Clocks;
  step: string;
  onChange: (value: Clocks) => void;
}) {
  const { clock, clock_black: black } = value;
  const [custom, setCustom] = useState(false);
  const kind = clock.endsWith("d") ? "days" : custom || black || !usual.includes(clock) ? "other" : clock;

  function choose(next: string) {
    setCustom(next === "other");
    onChange({ clock: next === "other" ? "15+10" : next === "days" ? "3d" : next, clock_black: "" });
  }

  return (
    <>
      <Segmented
        label={t("setup.clock")}
        value={kind}
        options={options}
        onChange={choose}
        help={clock && kind === clock && sentence(clockText(clock, step))}
      />
      {kind !== clock && (
        <Time
          side={black ? "white" : "both"}
          value={clock}
          step={step}
          onChange={(text) => onChange({ ...value, clock: text })}
        />
      )}
      {black && (
        <Time side="black" value={black} step={step} onChange={(text) => onChange({ ...value, clock_black: text })} />
      )}
      {clock && (
        <Switch
          label={t("home.time-odds")}
          help={t("home.odds-help")}
          value={!!black}
          onChange={(on) => onChange({ clock, clock_black: on ? clock : "" })}
        />
      )}
    </>
  );
}
