import { ArrowLeft, Download, Link, Square, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { inEnglish, t } from "../../i18n";
import { percent, sentences } from "../../i18n/formats";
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
import { kinds } from "./words";
import css from "./RunPage.module.css";

function ShareDialog({ run, onClose }: { run: Run; onClose: () => void }) {
  return (
    <Dialog title={t("lab.share-this-report")} onClose={onClose}>
      <p class="muted">{t("lab.anyone-who-can")}</p>
      <ShareLink label={t("lab.the-reports-link")} path={`/lab/${run.id}`} />
      <LinkButton icon={Download} href={runFile(run.id, "report.html")} download="">
        {t("lab.report-as-one")}
      </LinkButton>
      <LinkButton icon={Download} href={runFile(run.id, "games.csv")} download="">
        {t("lab.games-as-csv")}
      </LinkButton>
    </Dialog>
  );
}

function Status({ run, offline, onChange }: { run: Run; offline: boolean; onChange: () => void }) {
  if (run.status === "failed") {
    return <Note tone="error">{t("lab.run-broke-down")}</Note>;
  }
  if (run.status !== "running") {
    const why = run.status === "cancelled" ? t("lab.run-was-stopped") : t("lab.run-ran-out");
    return run.report.complete ? null : <Note>{sentences(why, t("lab.figures-games-had"))}</Note>;
  }
  const words = run.played > 0 ? t("lab.played", { games: run.played }) : t("lab.setting-up-boards");
  return (
    <div class={css.progress}>
      <div>
        <p class="row">
          <strong>{percent(Math.floor(100 * run.progress) / 100)}</strong>
          <span class="muted">{offline ? t("lab.waiting-server-run") : words}</span>
        </p>
        <progress value={run.progress} aria-label={t("lab.progress")} />
      </div>
      {run.mine && (
        <Button icon={Square} onClick={() => cancelRun(run.id).then(onChange, toastError)}>
          {t("lab.stop")}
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

  if (!run) return <Pending title={t("lab.playtest-lab")} failed={t("lab.report-couldnt-opened")} load={load} />;
  const { report } = run;
  const close = () => setAsking(undefined);
  const facts = [
    kinds[run.kind].label,
    t("lab.level", { level: report.level }),
    t("lab.seed-label", { seed: report.seed }),
    t("lab.in-all", { games: run.played }),
  ];
  return (
    <LabFrame title={run.title}>
      <header class={css.head}>
        <div>
          <a class={css.back} href="/lab">
            <ArrowLeft size={16} aria-hidden="true" />
            {t("lab.playtest-lab")}
          </a>
          <h1 {...inEnglish}>{run.title}</h1>
          <p class="muted">{facts.join(" · ")}</p>
        </div>
        <div class="row">
          <Button icon={Link} onClick={() => setAsking("share")}>
            {t("lab.share-or-save")}
          </Button>
          {run.mine && (
            <IconButton icon={Trash2} label={t("lab.delete-this-report")} onClick={() => setAsking("delete")} />
          )}
        </div>
      </header>
      <p class="sr-only" role="status">
        {run.status === "running" ? t("lab.lab-playing") : t("lab.report-ready")}
      </p>
      <Status run={run} offline={!!load.error} onChange={load.reload} />
      <ReportView report={report} live={run.status === "running"} />
      {report.sides.some(({ rules }) => rules.advanced) && <AdvancedCredit short />}

      {asking === "share" && <ShareDialog run={run} onClose={close} />}
      {asking === "delete" && (
        <Confirm
          title={t("lab.delete-this-report-label")}
          confirm={t("lab.delete")}
          onConfirm={() => deleteRun(id).then(() => route("/lab", true), toastError)}
          onClose={close}
        >
          {t("lab.link-will-stop")}
        </Confirm>
      )}
    </LabFrame>
  );
}
