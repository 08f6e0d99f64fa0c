import type { ComponentChildren, RenderableProps } from "preact";
import css from "./TitleRow.module.css";

/** Words that lead somewhere, with a button beside them. */
export function TitleRow({ button, children }: RenderableProps<{ button: ComponentChildren }>) {
  return (
    <div class={css.root}>
      <p class={css.words}>{children}</p>
      {button}
    </div>
  );
}
