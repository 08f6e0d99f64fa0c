import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import lazy from "preact-iso/lazy";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { starting } from "../api/reach";
import { t } from "../i18n";
import { restorePlace } from "../kit/shell/navigation";
import { Page } from "../kit/shell/Page";
import { Failure } from "../ui/states";
import { Toasts } from "../ui/toast";
import { type Load, routes } from "./routes";
import { InFolder } from "./site";
import { TournamentCalls } from "./TournamentCalls";
import css from "./App.module.css";

function NotFound() {
  return (
    <Page title={t("app.not-found")}>
      <Failure title={t("app.there-no-such")} error={t("app.link-may-cut")} />
    </Page>
  );
}

function Broken({ error }: { error: unknown }) {
  return (
    <Page title={t("app.something-went-wrong")}>
      <Failure title={t("app.page-couldnt-shown")} error={error} onRetry={() => location.reload()} />
    </Page>
  );
}

function Boundary({ children }: { children: ComponentChildren }) {
  // Preact calls its argument as a method, which reportError refuses.
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <Broken error={error} /> : children;
}

/** A browser never asks twice for a script that failed, so only a reload can bring the page. */
function Unfetched() {
  useEffect(() => {
    const reload = () => location.reload();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return <Broken error={t("app.couldnt-fetched-check")} />;
}

const pages = Object.entries<Load>(routes).map(([path, load]) => {
  const Loaded = lazy(() => load().catch(() => ({ default: Unfetched })));
  return <Route key={path} path={path} component={Loaded} />;
});

/** The server answers these addresses itself, so links to them leave the app. */
const appScope = /^\/(?!api\/)/;

const fetching = signal(false);
const Fetching = () => (fetching.value || starting.value ? <div class={css.fetching} /> : null);

export function App() {
  useEffect(() => restorePlace(false), []);
  return (
    <LocationProvider scope={appScope}>
      <InFolder>
        <Toasts />
        <Fetching />
        <TournamentCalls />
        <Boundary>
          <Router
            onLoadStart={() => (fetching.value = true)}
            onLoadEnd={() => (fetching.value = false)}
            onRouteChange={() => restorePlace(true)}
          >
            {[...pages, <Route key="*" default component={NotFound} />]}
          </Router>
        </Boundary>
      </InFolder>
    </LocationProvider>
  );
}
