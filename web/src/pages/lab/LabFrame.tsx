import type { RenderableProps } from "preact";
import { Page } from "../../kit/shell/Page";
import css from "./LabFrame.module.css";

/** A page of the lab. */
export function LabFrame({ title, children }: RenderableProps<{ title: string }>) {
  return (
    <Page title={title} class={css.root}>
      {children}
    </Page>
  );
}
