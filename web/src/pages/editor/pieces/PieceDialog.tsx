import { ArrowRight, Medal, RotateCcw, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Piece } from "../../../kit/board/Piece";
import { usePieces } from "../../../kit/board/pieceSet";
import type { Editing } from "../../../kit/editor/RuleRow";
import { within } from "../../../kit/rulebook/draft";
import { problemText } from "../../../kit/rulebook/files";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Note, Problem } from "../../../ui/states";
import { capital } from "../../../ui/text";
import { declared, freeLetters, isChanged, suggestLetter, withFields, withTitle } from "./declared";
import { EarningStep } from "./EarningStep";
import { LookStep } from "./LookStep";
import { MovesStep } from "./MovesStep";
import { PlaceStep } from "./PlaceStep";
import { type Outcome, withLetter, without, withReset } from "./references";
import type { StepProps } from "./step";
import { TryStep } from "./TryStep";
import css from "./PieceDialog.module.css";

type Step = "earning" | "moves" | "look" | "try" | "place";

interface PieceDialogProps extends Editing {
  name: string;
  /** Whether it has just been added, so that its letter may follow its name. */
  fresh: boolean;
  onName: (name: string) => void;
  /** Takes the rules without it, or with it reset. */
  onUndoable: (outcome: Outcome) => void;
  /** Adds a rank that grows from it, if there is room for one. */
  onRank: (() => void) | undefined;
  onBoard: (letter: string) => void;
  onClose: () => void;
}

/** One piece or rank, changed a step at a time. Each change is in the rules at once, so closing loses nothing. */
export function PieceDialog({
  name,
  fresh,
  onName,
  onUndoable,
  onRank,
  onBoard,
  onClose,
  ...editing
}: PieceDialogProps) {
  const { draft, usual, keys } = editing;
  const [entry, look] = [declared(draft.rules, usual, name), usePieces().named(name)];
  const [step, setStep] = useState<Step>(entry?.isRank ? "earning" : "moves");
  const letterFollows = useRef(fresh);
  const tabs = useRef<HTMLElement>(null);
  // After a change of name, the old guide serves until the server has answered.
  const guide = useRef<StepProps["guide"]>(undefined);
  guide.current = draft.sheet.pieces.find((type) => type.name === name) ?? guide.current;
  if (!entry || !look) return null;

  function retitle(typed: string) {
    const [rules, next] = withTitle(draft.rules, usual, name, typed);
    const letter = letterFollows.current && typed.trim() && suggestLetter(typed, freeLetters(rules, next));
    draft.edit(() => (letter ? withLetter(rules, usual, next, letter).rules : rules));
    onName(next);
  }

  function show(next: Step) {
    setStep(next);
    tabs.current?.parentElement?.scrollTo({ top: 0 });
  }

  const placeable = !entry.isRank && name !== "king" && name !== "pawn";
  const steps: Step[] = [...(entry.isRank ? ["earning" as const] : []), "moves", "look", "try"];
  if (placeable) steps.push("place");
  const following = steps[steps.indexOf(step) + 1];
  const set: StepProps["set"] = (fields) => draft.edit((rules) => withFields(rules, usual, name, fields));
  const path = entry.path.replace(/[^.]+$/, guide.current?.name ?? name);
  const warnings = draft.sheet.warnings.filter(({ key }) => within(key, path));
  const props = { ...editing, entry, look, guide: guide.current, warnings, set };
  const shownInStep = (key = "") => step === "moves" && [`${entry.path}.moves`, `${entry.path}.adds`].includes(key);
  const problem = draft.typed ? undefined : draft.problems.find(({ key }) => !shownInStep(key));

  const footer = (
    <>
      {entry.standard ? (
        <IconButton
          class={css.undo}
          icon={RotateCcw}
          label={t("invent.reset", { title: look.title })}
          disabled={!isChanged(entry)}
          onClick={() => onUndoable(withReset(draft.rules, usual, name))}
        />
      ) : (
        <IconButton
          class={css.undo}
          variant="danger"
          icon={Trash2}
          label={t("invent.remove", { title: look.title })}
          onClick={() => onUndoable(without(draft.rules, usual, name))}
        />
      )}
      {following ? (
        <Button icon={ArrowRight} onClick={() => show(following)}>
          {t("invent.next")}
        </Button>
      ) : (
        onRank && (
          <Button class={css.rank} icon={Medal} onClick={onRank}>
            {t("invent.give-rank")}
          </Button>
        )
      )}
      <Button variant="primary" onClick={onClose}>
        {t("invent.done")}
      </Button>
    </>
  );

  return (
    <Dialog wide class={css.root} title={capital(look.title)} onClose={onClose} footer={footer}>
      <nav ref={tabs} class={css.steps} aria-label={t("invent.steps")}>
        {steps.map((each) => (
          <button key={each} type="button" aria-current={each === step} onClick={() => show(each)}>
            {t("invent.step", { step: each })}
          </button>
        ))}
      </nav>
      {step === "look" && (
        <div class={css.preview}>
          <Piece piece={look.letter} />
          <Piece piece={look.letter.toLowerCase()} />
          {look.kind !== "king" && guide.current && (
            <p class="hint">{t("invent.worth", { worth: guide.current.worth })}</p>
          )}
        </div>
      )}
      <div>
        {step === "earning" && <EarningStep {...props} />}
        {step === "moves" && <MovesStep {...props} />}
        {step === "look" && <LookStep {...props} onTitle={retitle} onLetter={() => (letterFollows.current = false)} />}
        {step === "try" && <TryStep {...props} />}
        {step === "place" && <PlaceStep {...props} onBoard={() => onBoard(look.letter)} />}
      </div>
      {(problem || !!draft.failure) && (
        <div class={css.trouble}>
          {draft.failure ? (
            <Problem error={draft.failure} />
          ) : (
            problem && <Note tone="error">{problemText(problem, keys)}</Note>
          )}
        </div>
      )}
    </Dialog>
  );
}
