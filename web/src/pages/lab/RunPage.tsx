import { ArrowLeft, Download, Link, Square, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Pending } from "../../kit/shell/Page";
import { ShareLink } from "../../kit/shell/ShareLink";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import { toastError } from "../../ui/toast";
import { cancelRun, deleteRun, isRunning, loadRun, type Run, runFile } from "./api";
import { LabFrame } from "./LabFrame";
import { ReportView } from "./ReportView";
import { useLive } from "./useLive";
import { games, kinds } from "./words";
import css from "./RunPage.module.css";

function ShareDialog({ run, onClose }: { run: Run; onClose: () => void }) {
  return (
    <Dialog title="Share this report" onClose={onClose}>
      <p class="muted">Anyone who can reach this server can read it at this link, until it is deleted.</p>
      <ShareLink label="The report's link" path={`/lab/${run.id}`} />
      <LinkButton icon={Download} href={runFile(run.id, "report.html")} download="">
        The report, as one HTML file
      </LinkButton>
      <LinkButton icon={Download} href={runFile(run.id, "games.csv")} download="">
        The games, as CSV
      </LinkButton>
    </Dialog>
  );
}

function Status({ run, offline, onChange }: { run: Run; offline: boolean; onChange: () => void }) {
  if (run.status === "failed") {
    return (
      <Note tone="error">The run broke down, and the server's log says why. These are the games before that.</Note>
    );
  }
  if (run.status !== "running") {
    const why = run.status === "cancelled" ? "This run was stopped early" : "This run ran out of time";
    return run.report.complete ? null : <Note>{why}. Its figures are of the games that it had played.</Note>;
  }
  const words = run.played > 0 ? `${games(run.played)} played` : "Setting up the boards…";
  return (
    <div class={css.progress}>
      <div>
        <p class="row">
          <strong>{Math.floor(100 * run.progress)}%</strong>
          <span class="muted">{offline ? "Waiting for the server. The run will go on from here." : words}</span>
        </p>
        <progress value={run.progress} aria-label="Progress" />
      </div>
      {run.mine && (
        <Button icon={Square} onClick={() => cancelRun(run.id).then(onChange, toastError)}>
          Stop
        </Button>
      )}
    </div>
  );
}

/** A run, with its report as far as it has come. */
export default function RunPage() {
  const id = useRoute().params.id ?? "";
  const { route } = useLocation();
  const [asking, setAsking] = useState<"share" | "delete">();
  const { value: run, ...load } = useLive(id, (signal) => loadRun(id, signal), isRunning);

  if (!run) return <Pending title="Playtest lab" failed="This report couldn't be opened" load={load} />;
  const { report } = run;
  const close = () => setAsking(undefined);
  const facts = [kinds[run.kind].label, `level ${report.level}`, `seed ${report.seed}`, `${games(run.played)} in all`];
  return (
    <LabFrame title={run.title}>
      <header class={css.head}>
        <div>
          <a class={css.back} href="/lab">
            <ArrowLeft size={16} aria-hidden="true" />
            Playtest lab
          </a>
          <h1>{run.title}</h1>
          <p class="muted">{facts.join(" · ")}</p>
        </div>
        <div class="row">
          <Button icon={Link} onClick={() => setAsking("share")}>
            Share or save
          </Button>
          {run.mine && <IconButton icon={Trash2} label="Delete this report" onClick={() => setAsking("delete")} />}
        </div>
      </header>
      <p class="sr-only" role="status">
        {run.status === "running" ? "The lab is playing." : "The report is ready."}
      </p>
      <Status run={run} offline={!!load.error} onChange={load.reload} />
      <ReportView report={report} live={run.status === "running"} />
      {report.sides.some(({ rules }) => rules.advanced) && <AdvancedCredit short />}

      {asking === "share" && <ShareDialog run={run} onClose={close} />}
      {asking === "delete" && (
        <Confirm
          title="Delete this report?"
          confirm="Delete"
          onConfirm={() => deleteRun(id).then(() => route("/lab", true), toastError)}
          onClose={close}
        >
          Its link will stop working, for you and for anyone who has it.
        </Confirm>
      )}
    </LabFrame>
  );
}
