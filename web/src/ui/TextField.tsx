import type { ComponentProps } from "preact";
import { Field } from "./fields";

type TextFieldProps = Pick<
  ComponentProps<"input">,
  "required" | "maxLength" | "placeholder" | "autocapitalize" | "spellcheck" | "min" | "max"
> & {
  label: string;
  help?: string | undefined;
  numeric?: boolean;
  value: string;
  onChange: (text: string) => void;
};

/** One line of text under its label. The browser keeps none of it for the next person at the device. */
export function TextField({ label, help, numeric, onChange, ...input }: TextFieldProps) {
  const common = { ...input, autocomplete: "off" };
  return (
    <Field label={label} help={help}>
      {numeric ? (
        <input type="number" {...common} onInput={(event) => onChange(event.currentTarget.value)} />
      ) : (
        <input {...common} onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </Field>
  );
}
