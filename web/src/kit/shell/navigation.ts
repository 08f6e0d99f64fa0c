/** What a browser does for a page that it loads, done for one that the app draws: the focus, and the place on it. */

const heading = () => document.querySelector<HTMLElement>("main h1");

/** Gives the page's heading the focus, so that a screen reader reads it and Tab goes on from it. */
export function focusHeading(): void {
  heading()?.setAttribute("tabindex", "-1");
  heading()?.focus({ preventScroll: true });
}

const keepPlace = () => history.replaceState({ ...history.state, scroll: scrollY }, "");

let watcher: MutationObserver | undefined;

/** Where the reader left the address that Back or a reload has come to. It is read at once: the last page's scrolling may yet overwrite it. */
const placeLeft = (): { href: string; scroll?: number } => ({ href: location.href, scroll: history.state?.scroll });
let returning: ReturnType<typeof placeLeft> | undefined = placeLeft();
addEventListener("popstate", () => {
  returning = placeLeft();
});

/** Waits for the page's content, then goes to where its reader left it, or to the part that the address names. */
export function restorePlace(byLink: boolean): void {
  const left = returning?.href === location.href ? returning.scroll : undefined;
  returning = undefined;
  if (byLink && !left) scrollTo(0, 0);
  const settle = () => {
    if (!heading()) return;
    if (byLink && !document.activeElement?.closest("main, dialog")) focusHeading();
    if (document.querySelector("main [data-loading]")) return;
    watcher?.disconnect();
    if (!left) return document.getElementById(location.hash.slice(1))?.scrollIntoView();
    scrollTo(0, left);
    keepPlace(); // the top may have been noted while the page was empty
  };
  watcher?.disconnect();
  watcher = new MutationObserver(settle);
  watcher.observe(document.body, { childList: true, subtree: true });
  settle();
}

// Safari has no scrollend before 26.2, and throws if the history is written at every step of a scroll.
let scrolling: ReturnType<typeof setTimeout> | undefined;
function notePlace(): void {
  if (scrolling) keepPlace();
  clearTimeout(scrolling);
  scrolling = undefined;
}
addEventListener("scroll", () => {
  clearTimeout(scrolling);
  scrolling = setTimeout(notePlace, 100);
});
// A link may be followed before the page has come to rest.
addEventListener("click", notePlace, { capture: true });
