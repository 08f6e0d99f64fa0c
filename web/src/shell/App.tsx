import "./shell.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import lazy from "preact-iso/lazy";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { Failure } from "../ui/states";
import { Toasts } from "../ui/toast";
import { Page } from "./Page";
import { routes } from "./routes";

function NotFound() {
  return (
    <Page title="Not found">
      <Failure title="There is no such page" error="The link may have been cut short." />
    </Page>
  );
}

function Broken({ error }: { error: unknown }) {
  return (
    <Page title="Something went wrong">
      <Failure title="This page couldn't be shown" error={error} onRetry={() => location.reload()} />
    </Page>
  );
}

function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(reportError);
  return error ? <Broken error={error} /> : children;
}

const unreachable = { default: () => <Broken error="It couldn't be fetched. Check the connection." /> };

const pages = Object.entries(routes).map(([path, load]) => {
  const Loaded = lazy(() => load().catch(() => unreachable));
  return <Route key={path} path={path} component={Loaded} />;
});

/** The server answers these addresses itself, so links to them leave the app. */
const appScope = /^\/(?!api\/)/;

export function App() {
  return (
    <LocationProvider scope={appScope}>
      <Boundary>
        <Router>{[...pages, <Route key="*" default component={NotFound} />]}</Router>
      </Boundary>
      <Toasts />
    </LocationProvider>
  );
}
