import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { mayPass } from "../../api/http";
import { Failure, Loading } from "../../ui/states";
import { classes } from "../../ui/text";
import { waitingGames } from "../profile/current";
import { followProfile } from "../profile/follow";
import { Header } from "./Header";
import css from "./Page.module.css";

/** Names the browser's tab, after the number of other games that wait for a move. */
export function useTitle(title: string): void {
  useEffect(
    () =>
      waitingGames.subscribe((waiting) => {
        document.title = (waiting ? `(${waiting}) ` : "") + (title ? `${title} · Houserook` : "Houserook");
      }),
    [title],
  );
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
export function Page({ title, width = "wide", class: extra, children, ...data }: PageProps) {
  useTitle(title);
  useEffect(followProfile, []);
  return (
    <>
      <Header />
      <main
        class={classes(css.root, width !== "full" && css.margins, width === "narrow" && css.narrow, extra)}
        {...data}
      >
        {children}
      </main>
    </>
  );
}

interface PendingProps {
  title: string;
  /** The heading, if it fails. */
  failed: string;
  load: { error: unknown; reload: () => void };
  /** What is said meanwhile. */
  children?: string;
}

/** Stands in for a page until its content has loaded, or says why it can't. */
export function Pending({ title, failed, load: { error, reload }, children }: PendingProps) {
  return (
    <Page title={title}>
      {error ? (
        <Failure title={failed} error={error} onRetry={mayPass(error) ? reload : undefined} />
      ) : (
        <Loading>{children}</Loading>
      )}
    </Page>
  );
}
