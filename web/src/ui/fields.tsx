import type { Signal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./text";
import css from "./fields.module.css";

interface FieldProps {
  label: ComponentChildren;
  help?: ComponentChildren;
  error?: string | undefined;
  class?: string;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

/** A control under its label, with a sentence of help or an error. */
export function Field({ label, help, error, class: extra, children }: FieldProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class={classes("field", extra)}>
      <span class="field-label">{label}</span>
      {children}
      {help && <span class="hint">{help}</span>}
      {error && (
        <span class="field-error" role="alert">
          {error}
        </span>
      )}
    </label>
  );
}

/** The props that keep a control and a signal in step. */
export function bind<Value>(signal: Signal<Value>) {
  return { value: signal.value, onChange: (value: Value) => (signal.value = value) };
}

interface SwitchProps extends Pick<ComponentProps<"input">, "aria-label" | "aria-describedby"> {
  /** Without one, it needs an `aria-label`. */
  label?: string;
  help?: string;
  value: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, help, value, onChange, ...aria }: SwitchProps) {
  return (
    <label class={css.switch}>
      {label && (
        <span class="vstack">
          <span class="field-label">{label}</span>
          {help && <span class="hint">{help}</span>}
        </span>
      )}
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} {...aria} />
    </label>
  );
}

type OptionProps = Pick<ComponentProps<"input">, "name" | "checked" | "disabled" | "children"> & {
  many?: boolean;
  class?: string;
  onChange: () => void;
};

/** A label that is its own radio button, or with `many` its own checkbox. A class replaces its usual layout. */
export function Option({ many, class: layout = css.segment, children, ...input }: OptionProps) {
  return (
    <label class={classes(css.option, layout)}>
      <input type={many ? "checkbox" : "radio"} {...input} />
      {children}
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
      <div class={css.segmented}>
        {options.map((option) => (
          <Option
            key={option.value}
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          >
            {option.label}
          </Option>
        ))}
      </div>
      {help && <span class="hint">{help}</span>}
    </fieldset>
  );
}
