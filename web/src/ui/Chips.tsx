import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Option } from "./fields";
import css from "./Chips.module.css";

interface ChipsProps {
  label: string;
  describedBy?: string;
  /** Any number may be on, rather than one. */
  many?: boolean;
  options: readonly { value: string; label: ComponentChildren; disabled?: boolean }[];
  chosen: readonly string[];
  /** Told which option was pressed. */
  onPick: (value: string) => void;
  /** Follows the last option. */
  children?: ComponentChildren;
}

/** Options that are all in sight, and wrap. */
export function Chips({ label, describedBy, many, options, chosen, onPick, children }: ChipsProps) {
  const name = useId();
  return (
    <fieldset class={css.root} aria-label={label} aria-describedby={describedBy}>
      {options.map((option) => (
        <Option
          key={option.value}
          many={many}
          name={name}
          checked={chosen.includes(option.value)}
          disabled={option.disabled}
          onChange={() => onPick(option.value)}
        >
          {option.label}
        </Option>
      ))}
      {children}
    </fieldset>
  );
}

/** The values with one switched on or off, in the order of `all`. */
export function toggled(all: readonly string[], chosen: readonly string[], value: string): string[] {
  return all.filter((each) => chosen.includes(each) !== (each === value));
}
