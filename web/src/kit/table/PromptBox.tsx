import type { ComponentChildren, RenderableProps } from "preact";
import { classes } from "../../ui/text";
import css from "./PromptBox.module.css";

export type Tone = "waiting" | "yours" | "alarm" | "over" | "offer";

interface PromptBoxProps {
  title: ComponentChildren;
  tone?: Tone;
  icon?: ComponentChildren;
  /** Buttons after the words. */
  actions?: ComponentChildren;
  /** Of the words. An alert interrupts a screen reader. */
  role?: "status" | "alert";
  id?: string;
  class?: string;
}

/** The box that says what is going on. */
export function PromptBox(props: RenderableProps<PromptBoxProps>) {
  const { title, tone, icon, actions, role = "status", id, class: extra, children, ...data } = props;
  return (
    <div class={classes(css.root, extra)} data-tone={tone} {...data}>
      {icon}
      <p id={id} role={role}>
        <strong>{title}</strong> {children}
      </p>
      {actions}
    </div>
  );
}
