import "./fields.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  label: ComponentChildren;
  help?: ComponentChildren;
  error?: string | undefined;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

/** A control under its label, with a sentence of help or an error. */
export function Field({ label, help, error, children }: FieldProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {help && <span class="field-help">{help}</span>}
      {error && (
        <span class="field-error" role="alert">
          {error}
        </span>
      )}
    </label>
  );
}

interface SwitchProps {
  label: ComponentChildren;
  help?: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span class="field">
        <span class="field-label">{label}</span>
        {help && <span class="field-help">{help}</span>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface SegmentedProps<Value> {
  label: string;
  help?: ComponentChildren;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren }[];
  onChange: (value: Value) => void;
}

/** One choice among a few, all in sight. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const { label, help, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.value} class="option">
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {help && <span class="field-help">{help}</span>}
    </fieldset>
  );
}
