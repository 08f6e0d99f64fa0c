import type { ComponentChildren, RenderableProps } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import css from "./Section.module.css";

/** One part of a club's or a tournament's page: a heading with any buttons, over its content. */
export function Section({ title, actions, children }: RenderableProps<{ title: string; actions?: ComponentChildren }>) {
  const heading = useId();
  return (
    <section class={css.root} aria-labelledby={heading}>
      <div class={css.head}>
        <h2 id={heading}>{title}</h2>
        <div class="row">{actions}</div>
      </div>
      {children}
    </section>
  );
}

/** Two columns where there is room, and otherwise one after the other. */
export function Columns({ side, children }: RenderableProps<{ side: ComponentChildren }>) {
  return (
    <div class={css.columns}>
      <div class={css.column}>{children}</div>
      <div class={css.column}>{side}</div>
    </div>
  );
}

/** A list of rows, or a sentence while it has none. */
export function Rows({ empty, children }: { empty?: string; children: ComponentChildren[] }) {
  if (children.length > 0) return <ul class={css.rows}>{children}</ul>;
  return empty ? <p class={css.empty}>{empty}</p> : null;
}

interface RowProps {
  title: string;
  detail?: string | undefined;
  /** With no buttons beside it, the whole row leads there. */
  href?: string;
  /** Before the words. */
  mark?: ComponentChildren;
  urgent?: boolean;
}

/** A name over a detail. The children are buttons after them. */
export function Row({ title, detail, href, mark, urgent, children }: RenderableProps<RowProps>) {
  const words = (
    <>
      <bdi>{title}</bdi> {detail && <span class="hint">{detail}</span>}
    </>
  );
  return (
    <li class={classes(css.row, urgent && css.urgent)}>
      {mark}
      {href ? (
        <a class={classes(css.words, "plain-link", !children && "stretched")} href={href}>
          {words}
        </a>
      ) : (
        <div class={css.words}>{words}</div>
      )}
      {children}
    </li>
  );
}

export const OfflineNote = () => <Note tone="warning">{t("clubs.offline")}</Note>;
