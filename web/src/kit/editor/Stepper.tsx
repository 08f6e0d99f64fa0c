import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { capital } from "../../ui/text";
import css from "./Stepper.module.css";

interface StepperProps {
  label: string;
  describedBy?: string;
  value: number;
  min: number;
  max: number;
  /** What 0 means, where it is allowed below the minimum. */
  zero?: string | undefined;
  onChange: (value: number) => void;
}

/** A whole number, stepped by thumb or arrow keys, or typed. A typed one out of range is passed on, to be explained. */
export function Stepper({ label, describedBy, value, min, max, zero, onChange }: StepperProps) {
  const [emptied, setEmptied] = useState(false);
  const lowest = zero ? 0 : min;
  const step = (next: number) => {
    setEmptied(false);
    onChange(next);
  };
  const less = () => step(value - 1 < min ? lowest : Math.min(value - 1, max));
  const more = () => step(Math.min(Math.max(value + 1, min), max));

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    (event.key === "ArrowUp" ? more : less)();
  }

  return (
    <span class={css.root} data-rapid>
      <IconButton
        icon={Minus}
        label={t("editor.label-less", { label })}
        tabIndex={-1}
        disabled={value <= lowest}
        onClick={less}
      />
      <input
        role="spinbutton"
        aria-label={label}
        aria-describedby={describedBy}
        aria-valuenow={value}
        aria-valuemin={lowest}
        aria-valuemax={max}
        aria-valuetext={value === 0 ? zero : undefined}
        onKeyDown={onKeyDown}
        inputMode="numeric"
        maxLength={5}
        autocomplete="off"
        placeholder={zero && capital(zero)}
        value={emptied || (zero && value === 0) ? "" : String(value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setEmptied(false)}
        onInput={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.replace(/\D/g, "");
          setEmptied(currentTarget.value === "");
          if (currentTarget.value !== "" || zero) onChange(Number(currentTarget.value));
        }}
      />
      <IconButton
        icon={Plus}
        label={t("editor.label-more", { label })}
        tabIndex={-1}
        disabled={value >= max}
        onClick={more}
      />
    </span>
  );
}
