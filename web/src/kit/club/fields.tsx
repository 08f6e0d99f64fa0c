/** The fields that name people. */

import { useId } from "preact/hooks";
import type { Member } from "../../api/clubs";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Chips } from "../../ui/Chips";
import { Field } from "../../ui/fields";
import { TextField } from "../../ui/TextField";

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function YourName(props: Bound<string> & { help?: string }) {
  return <TextField label={t("clubs.your-name")} required maxLength={24} autocapitalize="words" {...props} />;
}

/** A list of names, typed or pasted. */
export function NameList({ value, onChange, label, help }: Bound<string> & { label: string; help: string }) {
  return (
    <Field label={label} help={help}>
      <textarea
        rows={6}
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

/** Picks any of some members, by number. */
export function MemberChoice({ members, value, onChange }: Bound<number[]> & { members: readonly Member[] }) {
  const counter = useId();
  const pick = (some: readonly Member[]) => () => onChange(some.map(({ number }) => number));
  const toggle = (number: number) =>
    onChange(value.includes(number) ? value.filter((other) => other !== number) : [...value, number]);
  return (
    <>
      <div class="row">
        <Button onClick={pick(members)}>{t("clubs.pick-all")}</Button>
        <Button onClick={pick(members.filter(({ here, organiser }) => here && !organiser))}>
          {t("clubs.pick-here")}
        </Button>
        <Button onClick={pick([])}>{t("clubs.pick-none")}</Button>
      </div>
      <Chips
        label={t("clubs.members")}
        describedBy={counter}
        many
        options={members.map(({ number, name }) => ({ value: String(number), label: name }))}
        chosen={value.map(String)}
        onPick={(number) => toggle(Number(number))}
      />
      <p id={counter} class="hint">
        {t("clubs.picked", { picked: value.length, members: members.length })}
      </p>
    </>
  );
}
