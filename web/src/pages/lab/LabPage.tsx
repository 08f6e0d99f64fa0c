import { useLocation } from "preact-iso/router";
import { loadBook, loadPresets, loadSavedSets } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { inEnglish, t } from "../../i18n";
import { ago } from "../../i18n/formats";
import { Pending } from "../../kit/shell/Page";
import { PageHeading } from "../../ui/PageHeading";
import { Loading, Problem } from "../../ui/states";
import { isRunning, type Kind, type Listing, loadRuns } from "./api";
import { LabFrame } from "./LabFrame";
import { RunForm } from "./RunForm";
import { useLive } from "./useLive";
import { games, kinds } from "./words";
import css from "./LabPage.module.css";

const statusWords = { running: t("lab.running"), done: "", cancelled: t("lab.stopped-early"), failed: t("lab.failed") };

function RunItem({ run }: { run: Listing }) {
  const { label, icon: Icon } = kinds[run.kind];
  return (
    <li class={css.run}>
      <Icon size={20} aria-hidden="true" />
      <div>
        <a class="plain-link stretched" href={`/lab/${run.id}`} {...inEnglish}>
          {run.title}
        </a>
        <p class="small" {...inEnglish}>
          {run.finding}
        </p>
        <p class="hint">
          {[label, games(run.played), statusWords[run.status], ago(run.created)].filter(Boolean).join(" · ")}
        </p>
        {run.status === "running" && <progress value={run.progress} aria-label={run.title} />}
      </div>
    </li>
  );
}

function Runs() {
  const { value: runs, error } = useLive("runs", loadRuns, (all) => all.some(isRunning));
  return (
    <section class="stack" aria-labelledby="lab-yours">
      <h2 id="lab-yours">{t("lab.your-reports")}</h2>
      {!runs && <Problem error={error} />}
      {runs?.length === 0 && <p class="muted">{t("lab.none-yet-each")}</p>}
      <ul>
        {runs?.map((run) => (
          <RunItem key={run.id} run={run} />
        ))}
      </ul>
    </section>
  );
}

/** Starts a study, and lists this browser's. ?rules=, ?kind= and ?key= fill in the form. */
export default function LabPage() {
  const { query } = useLocation();
  const code = query.rules || "deck";
  const kind = query.kind && Object.hasOwn(kinds, query.kind) ? (query.kind as Kind) : "report";
  const { value, error, reload } = useLoad(code, (signal) =>
    Promise.all([loadBook(code, signal), loadPresets(signal), loadSavedSets(signal)]),
  );

  if (error)
    return <Pending title={t("lab.playtest-lab")} failed={t("lab.lab-couldnt-opened")} load={{ error, reload }} />;
  return (
    <LabFrame title={t("lab.playtest-lab")}>
      <PageHeading class={css.head} title={t("lab.playtest-lab")} lead={t("lab.computer-plays-your")} />
      <div class={css.home}>
        {value ? (
          <RunForm key={code + kind} rules={value[0]} kind={kind} presets={value[1]} saved={value[2]} />
        ) : (
          <Loading />
        )}
        <Runs />
      </div>
    </LabFrame>
  );
}
