import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../ui/text";
import { Header } from "./Header";

/** Names the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Houserook` : "Houserook";
  }, [title]);
}

interface PageProps {
  /** For the tab; the page writes its own heading. */
  title: string;
  /** "narrow" suits reading and forms; "full" has no margins at all. */
  width?: "narrow" | "wide" | "full";
  class?: string;
  children: ComponentChildren;
}

/** The frame of a page: the header and the main column. A full-screen page does without, and calls useTitle. */
export function Page({ title, width = "wide", class: extra, children }: PageProps) {
  useTitle(title);
  return (
    <>
      <Header />
      <main class={classes("page", `page-${width}`, extra)}>{children}</main>
    </>
  );
}
