import { Download, Eraser, FileUp, Link, SquarePen } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { loadBook, type RuleSheet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { rulebookPath } from "../../kit/rulebook/links";
import { Pending } from "../../kit/shell/Page";
import { ShareLink } from "../../kit/shell/ShareLink";
import { Prompt } from "../../kit/table/Prompt";
import { analysisPath, readFragment } from "../../kit/table/reviews";
import { StudyPanel } from "../../kit/table/StudyPanel";
import { Button, LinkButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Confirm, Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/text";
import { toastError } from "../../ui/toast";
import { useChange } from "../../ui/useChange";
import { downloadStudy } from "./download";
import { PositionDialog } from "./PositionDialog";
import { StudyScreen } from "./StudyScreen";
import { Study } from "./study";
import { eventOf, isChance, lineFrom, pathTo, recordAt } from "./tree";
import { useAddress } from "./useAddress";
import { plainText } from "./words";
import css from "./AnalysisPage.module.css";

async function open(code: string, signal: AbortSignal) {
  const { actions, place, bottom } = readFragment();
  const sheet = await loadBook(code, signal);
  const firstMove = actions.findIndex((action) => !isChance(action));
  const dealt = firstMove < 0 ? actions : actions.slice(0, firstMove);
  const study = await Study.open({ rules: sheet.rules, actions: dealt, bottom }, signal, sheet.code);
  // The address's line joins the stored ones, so that a reload in a variation leaves it one.
  await study.load();
  const end = (await study.keep(study.root, actions.slice(dealt.length))).at(-1) ?? study.root;
  await study.go(pathTo(end)[place] ?? end);
  return { sheet, study };
}

function addressOf(sheet: RuleSheet, study: Study): string {
  const [here] = [study.cursor.value, study.revision.value];
  const end = lineFrom(here).at(-1) ?? here;
  return analysisPath(
    sheet.code,
    recordAt(end),
    here === end ? undefined : pathTo(here).length - 1,
    study.table.bottom,
  );
}

function Opened({ sheet, study, onStart }: { sheet: RuleSheet; study: Study; onStart: (code: string) => void }) {
  const [dialog, setDialog] = useState<"position" | "share" | "clear">();
  const close = () => setDialog(undefined);
  const { step, position } = study.shown.value;

  // The announcer tells only of moves forward.
  useChange(step, (before) => {
    const event = eventOf(step);
    if (step.parent !== before)
      study.table.say(
        event ? t("review.after-plain", { plain: plainText(event, study.table.view) }) : t("review.the-start"),
      );
  });

  useAddress(addressOf(sheet, study));

  function clear() {
    for (const first of study.root.children) study.remove(first);
  }

  return (
    <StudyScreen
      title={t("review.analysis-title", { title: sheet.title })}
      study={study}
      status={<Prompt table={study.table} />}
    >
      <StudyPanel class={css.setup}>
        <header>
          <h1>{t("review.analysis-board")}</h1>
          <a class="small" href={rulebookPath(sheet.code)}>
            {sheet.title}
          </a>
        </header>
        <p class="hint">{t("review.play-both-sides")}</p>
        <Button icon={SquarePen} onClick={() => setDialog("position")}>
          {t("review.set-rules-position")}
        </Button>
        <div class={classes("row", css.pair)}>
          <LinkButton icon={FileUp} href="/import">
            {t("review.open-a-pgn")}
          </LinkButton>
          <Button icon={Link} onClick={() => setDialog("share")}>
            {t("review.share")}
          </Button>
        </div>
        <Button icon={Download} onClick={() => downloadStudy(study, "houserook-analysis").catch(toastError)}>
          {t("review.download")}
        </Button>
        <Button icon={Eraser} disabled={study.root.children.length === 0} onClick={() => setDialog("clear")}>
          {t("review.clear")}
        </Button>
      </StudyPanel>
      {dialog === "position" && <PositionDialog sheet={sheet} onStart={onStart} onClose={close} />}
      {dialog === "clear" && (
        <Confirm title={t("review.clear-title")} confirm={t("review.clear-confirm")} onConfirm={clear} onClose={close}>
          {t("review.clear-help")}
        </Confirm>
      )}
      {dialog === "share" && (
        <Dialog title={t("review.share-this-position")} onClose={close}>
          <ShareLink
            label={t("review.link-with-moves")}
            path={analysisPath(sheet.code, recordAt(step), undefined, study.table.bottom)}
          />
          {position.view.fen && (
            <div class="field">
              <span class="field-label">FEN</span>
              <CopyField label="FEN" value={position.view.fen} />
            </div>
          )}
        </Dialog>
      )}
    </StudyScreen>
  );
}

export default function AnalysisPage() {
  const { query, route } = useLocation();
  const [fresh, setFresh] = useState(0);
  const code = query.rules ?? "chess";
  const key = `${code} ${fresh}`;
  const { value, ...load } = useLoad(key, (signal) => open(code, signal));

  function start(next: string) {
    route(analysisPath(next));
    setFresh(fresh + 1);
  }

  if (value) return <Opened key={key} {...value} onStart={start} />;
  return (
    <Pending title={t("review.analysis")} failed={t("review.position-cant-opened")} load={load}>
      {t("review.setting-up-board")}
    </Pending>
  );
}
