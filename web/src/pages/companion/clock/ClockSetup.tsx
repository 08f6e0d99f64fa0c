import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { sentences } from "../../../i18n/formats";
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
  if (![...minutes, ...seconds].every((n) => n >= 0 && n <= most)) return t("companion.use-numbers-from", { most });
  const control = controlOf(minutes, seconds);
  return control.initial.includes(0) ? t("companion.each-player-needs") : control;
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
      <Button onClick={onClose}>{underWay ? t("companion.keep-this-game") : t("companion.cancel")}</Button>
      <Button variant="primary" disabled={!valid} onClick={() => valid && onStart(valid)}>
        {t("companion.set-to-value", { value: valid ? controlName(valid) : "…" })}
      </Button>
    </>
  );
  return (
    <Dialog title={t("companion.new-game")} onClose={onClose} footer={footer}>
      {underWay && <Note tone="warning">{t("companion.game-on-clock")}</Note>}
      <Segmented
        label={t("companion.time-control")}
        value={valid ? controlName(valid) : ""}
        options={usual.map((value) => ({ value, label: value }))}
        onChange={(value) => setEdited(fieldsOf(readControl(value) ?? control))}
      />
      <div class={css.fields}>
        {input("first", fields.odds ? t("companion.minutes-1") : t("companion.minutes-each"))}
        {input("seconds", fields.odds ? t("companion.seconds-move-1") : t("companion.seconds-a-move"))}
      </div>
      {fields.odds && (
        <div class={css.fields}>
          {input("second", t("companion.minutes-2"))}
          {input("secondSeconds", t("companion.seconds-move-2"))}
        </div>
      )}
      {typeof chosen === "string" && <Note tone="error">{chosen}</Note>}
      <Switch
        label={t("companion.time-odds")}
        help={t("companion.players-1-2")}
        value={fields.odds}
        onChange={(odds) => setEdited({ ...fields, odds, second: fields.first, secondSeconds: fields.seconds })}
      />
      <p class="hint">
        {sentences(t("companion.on-keyboard-space"), !hasWakeLock && t("companion.without-https-some"))}
      </p>
    </Dialog>
  );
}
