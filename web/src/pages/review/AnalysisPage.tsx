import { FileUp, Link, SquarePen } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { loadBook, type RuleSheet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { rulebookPath } from "../../kit/rulebook/links";
import { Pending } from "../../kit/shell/Page";
import { ShareLink } from "../../kit/shell/ShareLink";
import { Prompt } from "../../kit/table/Prompt";
import { analysisPath, readFragment } from "../../kit/table/reviews";
import { StudyPanel } from "../../kit/table/StudyPanel";
import { Button, LinkButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/text";
import { useChange } from "../../ui/useChange";
import { PositionDialog } from "./PositionDialog";
import { StudyScreen } from "./StudyScreen";
import { Study } from "./study";
import { eventOf, lineFrom, pathTo, recordAt } from "./tree";
import { useAddress } from "./useAddress";
import { plainText } from "./words";
import css from "./AnalysisPage.module.css";

async function open(code: string, signal: AbortSignal) {
  const { actions, place } = readFragment();
  const sheet: RuleSheet = await loadBook(code, signal);
  const study = await Study.open({ rules: sheet.rules, actions }, signal);
  await study.goTo(place);
  return { sheet, study };
}

function addressOf(sheet: RuleSheet, study: Study): string {
  const [here] = [study.cursor.value, study.revision.value];
  const end = lineFrom(here).at(-1) ?? here;
  return analysisPath(sheet.code, recordAt(end), here === end ? undefined : pathTo(here).length - 1);
}

function Opened({ sheet, study, onStart }: { sheet: RuleSheet; study: Study; onStart: (code: string) => void }) {
  const [dialog, setDialog] = useState<"position" | "share">();
  const close = () => setDialog(undefined);
  const { step, position } = study.shown.value;

  // The announcer tells only of moves forward.
  useChange(step, (before) => {
    const event = eventOf(step);
    if (step.parent !== before) study.table.say(event ? `After ${plainText(event)}.` : "The start.");
  });

  useAddress(addressOf(sheet, study));

  return (
    <StudyScreen title={`Analysis · ${sheet.title}`} study={study} status={<Prompt table={study.table} />}>
      <StudyPanel class={css.setup}>
        <header>
          <h1>Analysis board</h1>
          <a class="small" href={rulebookPath(sheet.code)}>
            {sheet.title}
          </a>
        </header>
        <p class="hint">Play both sides. Step back and try something else to start a variation.</p>
        <Button icon={SquarePen} onClick={() => setDialog("position")}>
          Set rules and position
        </Button>
        <div class={classes("row", css.pair)}>
          <LinkButton icon={FileUp} href="/import">
            Open a PGN
          </LinkButton>
          <Button icon={Link} onClick={() => setDialog("share")}>
            Share
          </Button>
        </div>
      </StudyPanel>
      {dialog === "position" && <PositionDialog sheet={sheet} onStart={onStart} onClose={close} />}
      {dialog === "share" && (
        <Dialog title="Share this position" onClose={close}>
          <ShareLink label="A link, with the moves that lead here" path={analysisPath(sheet.code, recordAt(step))} />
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
    <Pending title="Analysis" failed="This position can't be opened" load={load}>
      Setting up the board…
    </Pending>
  );
}
