import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { capital } from "../../ui/text";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** What 0 means, where it is allowed below the minimum. */
  zero?: string | undefined;
  onChange: (value: number) => void;
}

/** A whole number, stepped by thumb or typed. A typed one that is out of range is passed on, to be explained. */
export function Stepper({ label, value, min, max, zero, onChange }: StepperProps) {
  const [emptied, setEmptied] = useState(false);
  const lowest = zero ? 0 : min;
  const step = (next: number) => {
    setEmptied(false);
    onChange(next);
  };
  return (
    <span class="stepper">
      <IconButton
        icon={Minus}
        label={`${label}: less`}
        disabled={value <= lowest}
        onClick={() => step(value - 1 < min ? lowest : Math.min(value - 1, max))}
      />
      <input
        aria-label={label}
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
        label={`${label}: more`}
        disabled={value >= max}
        onClick={() => step(Math.max(value + 1, min))}
      />
    </span>
  );
}
