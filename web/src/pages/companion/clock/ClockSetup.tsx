import { useState } from "preact/hooks";
import { hasWakeLock } from "../../../ui/awake";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field, Segmented, Switch } from "../../../ui/fields";
import { Note } from "../../../ui/states";
import { type Control, controlName, controlOf, incrementOf, minutesOf, readControl } from "./clock";
import css from "./ClockSetup.module.css";

const usual = ["3+2", "5+0", "10+5", "15+10", "30+0"];
const most = 600;

interface Props {
  control: Control;
  underWay: boolean;
  onStart: (control: Control) => void;
  onClose: () => void;
}

function fieldsOf(control: Control) {
  const [first = "", second = ""] = control.initial.map((millis) => String(Math.min(most, minutesOf(millis))));
  const [seconds = "", secondSeconds = ""] = ([0, 1] as const).map((side) => String(incrementOf(control, side) / 1000));
  return { first, second, seconds, secondSeconds, odds: first !== second || seconds !== secondSeconds };
}
type Fields = ReturnType<typeof fieldsOf>;

/** Returns the control, or what is wrong with the fields. */
function readFields(fields: Fields): Control | string {
  const number = (text: string) => Number(text.replace(",", "."));
  const minutes = [number(fields.first), number(fields.odds ? fields.second : fields.first)] as const;
  const seconds = [number(fields.seconds), number(fields.odds ? fields.secondSeconds : fields.seconds)] as const;
  if (![...minutes, ...seconds].every((n) => n >= 0 && n <= most)) return `Use numbers from 0 to ${most}.`;
  const control = controlOf(minutes, seconds);
  return control.initial.includes(0) ? "Each player needs some time." : control;
}

export function ClockSetup({ control, underWay, onStart, onClose }: Props) {
  const [edited, setEdited] = useState<Fields>();
  const fields = edited ?? fieldsOf(control);
  const chosen = edited ? readFields(edited) : control;
  const valid = typeof chosen === "string" ? undefined : chosen;

  const input = (key: Exclude<keyof Fields, "odds">, label: string) => (
    <Field label={label}>
      <input
        inputMode="decimal"
        value={fields[key]}
        onInput={(event) => setEdited({ ...fields, [key]: event.currentTarget.value })}
      />
    </Field>
  );
  const footer = (
    <>
      <Button onClick={onClose}>{underWay ? "Keep this game" : "Cancel"}</Button>
      <Button variant="primary" disabled={!valid} onClick={() => valid && onStart(valid)}>
        Set to {valid ? controlName(valid) : "…"}
      </Button>
    </>
  );
  return (
    <Dialog title="New game" onClose={onClose} footer={footer}>
      {underWay && <Note tone="warning">A game is on the clock. Setting it again ends that game.</Note>}
      <Segmented
        label="Time control"
        value={valid ? controlName(valid) : ""}
        options={usual.map((value) => ({ value, label: value }))}
        onChange={(value) => setEdited(fieldsOf(readControl(value) ?? control))}
      />
      <div class={css.fields}>
        {input("first", fields.odds ? "Minutes, 1" : "Minutes each")}
        {input("seconds", fields.odds ? "Seconds a move, 1" : "Seconds a move")}
      </div>
      {fields.odds && (
        <div class={css.fields}>
          {input("second", "Minutes, 2")}
          {input("secondSeconds", "Seconds a move, 2")}
        </div>
      )}
      {typeof chosen === "string" && <Note tone="error">{chosen}</Note>}
      <Switch
        label="Time odds"
        help="Players 1 and 2 start with different times."
        value={fields.odds}
        onChange={(odds) => setEdited({ ...fields, odds, second: fields.first, secondSeconds: fields.seconds })}
      />
      <p class="hint">
        On a keyboard, Space ends a move, as do A on the left and L on the right. P pauses.
        {!hasWakeLock && " Without HTTPS some phones let the screen sleep; the clock keeps time all the same."}
      </p>
    </Dialog>
  );
}
