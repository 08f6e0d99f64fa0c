import { useEffect, useRef, useState } from "preact/hooks";
import { mayPass } from "../../api/http";
import { checkRules, type RuleProblem, type RuleSet, type RuleSheet } from "../../api/rules";
import { writeDrawn } from "./rays";

/** How long after a keystroke the server is asked. */
const pause = 120;

/** And how long after it couldn't be reached. */
const retryAfter = 3000;

interface State {
  /** What the form shows, which may not be valid. */
  rules: RuleSet;
  toml: string;
  /** What the server said of the last valid rules. */
  sheet: RuleSheet;
  problems: readonly RuleProblem[];
  /** Whether the problems are in typed TOML, rather than in the form. */
  typed: boolean;
  /** Whether `sheet` is of the latest change. */
  checked: boolean;
  /** Typed TOML that had not been accepted when the form was changed, with what was wrong with it. */
  aside: { toml: string; problems: readonly RuleProblem[] } | undefined;
  /** Why the server couldn't be asked, if it couldn't. */
  failure: unknown;
}

export interface Draft extends State {
  edit: (change: (rules: RuleSet) => RuleSet) => void;
  type: (toml: string) => void;
  /** Drops typed TOML that has not been accepted, for the form's rules. */
  discardText: () => void;
  /** Waits for the verdict on the latest change: its sheet, or nothing if it has problems. */
  settle: () => Promise<RuleSheet | undefined>;
}

/** The rules being edited. The form and the TOML view both change it, and the server keeps each in step with the other. */
export function useDraft(initial: RuleSheet): Draft {
  const [state, setState] = useState<State>({
    rules: initial.rules,
    toml: initial.toml,
    sheet: initial,
    problems: [],
    typed: false,
    checked: true,
    aside: undefined,
    failure: undefined,
  });
  const latest = useRef(state);
  const verdict = useRef<Promise<RuleSheet | undefined> | undefined>(Promise.resolve(initial));
  const pending = useRef<{ timer?: ReturnType<typeof setTimeout>; request?: AbortController }>({});

  function update(change: Partial<State>) {
    latest.current = { ...latest.current, ...change };
    setState(latest.current);
  }

  function cancel() {
    clearTimeout(pending.current.timer);
    pending.current.request?.abort();
  }

  async function ask(): Promise<RuleSheet | undefined> {
    cancel();
    const request = new AbortController();
    pending.current.request = request;
    const { typed, toml } = latest.current;
    try {
      const rules = await writeDrawn(latest.current.rules, request.signal);
      if (request.signal.aborted) return undefined;
      if (rules !== latest.current.rules) update({ rules });
      const { sheet, problems } = await checkRules(typed ? toml : rules, request.signal);
      if (request.signal.aborted) return undefined;
      const other = sheet && (typed ? { sheet, rules: sheet.rules } : { sheet, toml: sheet.toml });
      update({ problems, checked: !!sheet, failure: undefined, ...other });
      return sheet;
    } catch (failure) {
      if (request.signal.aborted) return undefined;
      verdict.current = undefined;
      update({ failure });
      return undefined;
    }
  }

  function settle() {
    verdict.current ??= ask();
    return verdict.current;
  }

  function change(next: Partial<State>) {
    cancel();
    verdict.current = undefined;
    pending.current.timer = setTimeout(settle, pause);
    update({ ...next, checked: false });
  }

  function edit(apply: (rules: RuleSet) => RuleSet) {
    const { rules, toml, problems, typed, checked, sheet } = latest.current;
    const kept = typed && !checked && { aside: { toml, problems }, toml: sheet.toml, problems: [] };
    change({ rules: apply(rules), typed: false, ...kept });
  }

  function discardText() {
    edit((rules) => rules);
    update({ aside: undefined });
  }

  useEffect(() => cancel, []);

  useEffect(() => {
    if (!mayPass(state.failure)) return;
    const timer = setTimeout(settle, retryAfter);
    addEventListener("online", settle);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", settle);
    };
  }, [state.failure]);

  return {
    ...state,
    edit,
    type: (toml) => change({ toml, typed: true, aside: undefined }),
    discardText,
    settle,
  };
}
