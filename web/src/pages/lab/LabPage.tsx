import "./lab.css";
import { useLocation } from "preact-iso/router";
import { loadBook, loadPresets, loadSavedSets } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { ago } from "../../i18n/formats";
import { Page, Pending } from "../../kit/shell/Page";
import { Loading, Problem } from "../../ui/states";
import { type Kind, type Listing, loadRuns } from "./api";
import { RunForm } from "./RunForm";
import { useLive } from "./useLive";
import { games, kinds } from "./words";

const statusWords = { running: "running", done: "", cancelled: "stopped early", failed: "failed" };

function RunItem({ run }: { run: Listing }) {
  const { label, icon: Icon } = kinds[run.kind];
  return (
    <li class="lab-run">
      <Icon size={20} aria-hidden="true" />
      <div>
        <a href={`/lab/${run.id}`}>{run.title}</a>
        <p class="small">{run.finding}</p>
        <p class="small muted">
          {[label, games(run.played), statusWords[run.status], ago(run.created)].filter(Boolean).join(" · ")}
        </p>
        {run.status === "running" && <progress value={run.progress} aria-label={run.title} />}
      </div>
    </li>
  );
}

function Runs() {
  const { value: runs, error } = useLive("runs", loadRuns, (all) => all.some(({ status }) => status === "running"));
  return (
    <section class="stack" aria-labelledby="lab-yours">
      <h2 id="lab-yours">Your reports</h2>
      {!runs && <Problem error={error} />}
      {runs?.length === 0 && (
        <p class="muted">None yet. Each run is kept here with a link to pass on, and goes on if you close the page.</p>
      )}
      <ul class="plain-list lab-runs">
        {runs?.map((run) => (
          <RunItem key={run.id} run={run} />
        ))}
      </ul>
    </section>
  );
}

/** Starts a study, and lists this browser's. ?rules= and ?kind= fill in the form. */
export default function LabPage() {
  const { query } = useLocation();
  const code = query.rules || "deck";
  const kind = query.kind && Object.hasOwn(kinds, query.kind) ? (query.kind as Kind) : "report";
  const { value, error, reload } = useLoad(code, (signal) =>
    Promise.all([loadBook(code, signal), loadPresets(signal), loadSavedSets(signal)]),
  );

  if (error) return <Pending title="Playtest lab" failed="The lab couldn't be opened" load={{ error, reload }} />;
  return (
    <Page title="Playtest lab" class="lab stack">
      <header class="lab-head">
        <h1>Playtest lab</h1>
        <p class="muted">The computer plays your rules hundreds of times, and tells you what they do to the game.</p>
      </header>
      <div class="lab-home">
        {value ? (
          <RunForm key={code + kind} rules={value[0]} kind={kind} presets={value[1]} saved={value[2]} />
        ) : (
          <Loading />
        )}
        <Runs />
      </div>
    </Page>
  );
}
