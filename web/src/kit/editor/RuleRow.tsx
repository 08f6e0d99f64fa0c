import { RotateCcw } from "lucide-preact";
import type { ComponentChildren, RenderableProps } from "preact";
import { errorText } from "../../api/http";
import type { RuleKey, RuleSet } from "../../api/rules";
import { t } from "../../i18n";
import { classes } from "../../ui/text";
import { standardPieces, usePieces } from "../board/pieceSet";
import { cardsByCost, same, valueAt, withValue } from "../rulebook/draft";
import { ClashNote } from "./ClashNote";
import { Control, describedBy } from "./Control";
import type { Draft } from "./useDraft";
import css from "./RuleRow.module.css";

/** What every part of the editor works from. */
export interface Editing {
  draft: Draft;
  keys: readonly RuleKey[];
  /** The draft's base with no house rules, and with its standard pieces and ranks spelled out. */
  usual: RuleSet;
}

interface RuleRowProps extends Editing {
  rule: RuleKey;
  /** The key's path, where that holds a card's name. */
  path?: string;
  /** Sets another rule, to end a clash with this one. */
  onRemedy?: (path: string, value: unknown) => void;
  /** A control in place of the one for the key's kind. */
  children?: ComponentChildren;
}

/** Gives the focus to the control in a rule's row: of several, to the one that is chosen. */
export function focusControl(row: Element | null): void {
  const find = (selector: string) => row?.querySelector<HTMLElement>(selector);
  (find(":checked") ?? find("input, textarea, [aria-haspopup], [data-square][tabindex='0']"))?.focus({
    preventScroll: true,
  });
}

/** One house rule: its label, help and control. A change from the base stands out, and can be reset. */
export function RuleRow({ draft, keys, usual, onRemedy, rule, path = rule.path, children }: RuleRowProps) {
  const value = valueAt(draft.rules, path);
  const pieces = usePieces();
  const declared = valueAt(usual, path) ?? (path === rule.path ? rule.default : undefined);
  // The base names the six pieces by letters that the draft may have changed.
  const lettered = (letter: string) => pieces.letterOf(standardPieces.kindOf(letter));
  const before = rule.kind === "letters" && typeof declared === "string" ? declared.replace(/./g, lettered) : declared;
  const changed = before !== undefined && !same(value ?? before, before);
  const set = (next: unknown) => draft.edit((rules) => withValue(rules, path, next));
  const problem = draft.typed ? undefined : draft.problems.find(({ key }) => key === path);
  const warning = draft.sheet.warnings.find(({ key, serious }) => key === path && !serious);
  const beside = rule.kind === "switch" || rule.kind === "number";
  const cards = rule.kind === "counts" ? cardsByCost(draft.rules).map(([name]) => name) : undefined;
  const [helpId, noteId] = describedBy(rule).split(" ");

  function reset(event: { currentTarget: Element }) {
    const row = event.currentTarget.closest("[data-rule]");
    set(before);
    requestAnimationFrame(() => focusControl(row));
  }

  function remedy(other: string, next: unknown) {
    onRemedy?.(other, next);
    focusControl(document.querySelector(`[data-rule="${path}"]`));
  }

  const resetButton = (
    <button type="button" class={css.reset} aria-label={t("editor.reset-label", { label: rule.label })} onClick={reset}>
      <RotateCcw size={13} aria-hidden="true" /> {t("editor.reset")}
    </button>
  );
  const note = problem ? errorText(problem.message) : warning?.text;
  return (
    <RuleFrame
      label={rule.label}
      help={rule.help}
      helpId={helpId}
      path={path}
      beside={beside}
      reset={changed && resetButton}
      note={
        problem?.clash ? (
          <ClashNote id={noteId} clash={problem.clash} keys={keys} onRemedy={onRemedy && remedy} />
        ) : (
          note && (
            <p id={noteId} class={classes(css.note, problem ? "field-error" : css.warning)}>
              {note}
            </p>
          )
        )
      }
    >
      {children ?? <Control rule={rule} value={value} cards={cards} board={draft.sheet.board} onChange={set} />}
    </RuleFrame>
  );
}

interface RuleFrameProps {
  label: string;
  help: string;
  helpId?: string;
  path?: string;
  /** Whether the control is small enough to go beside the words. */
  beside: boolean;
  /** The button of a rule that is changed. */
  reset?: ComponentChildren;
  note?: ComponentChildren;
}

/** Lays out a rule's words around its control. */
export function RuleFrame(props: RenderableProps<RuleFrameProps>) {
  const { label, help, helpId, path, beside, reset, note, children } = props;
  return (
    <div class={classes(css.root, beside && css.beside, !!reset && css.changed)} data-rule={path}>
      <div class={css.name}>
        <span class="field-label">{label}</span>
        {reset}
      </div>
      <p id={helpId} class={classes("hint", css.help)}>
        {help}
      </p>
      <div class={css.control}>{children}</div>
      {note}
    </div>
  );
}
