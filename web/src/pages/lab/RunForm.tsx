import { FlaskConical } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { here, showAddress } from "../../api/address";
import type { Preset, RuleSheet, SavedSet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { number } from "../../i18n/formats";
import { Warnings } from "../../kit/rulebook/Changes";
import { labPath, sweepPath } from "../../kit/rulebook/links";
import { RulesPicker } from "../../kit/rulebook/RulesPicker";
import { Button } from "../../ui/Button";
import { Field, Option, Segmented } from "../../ui/fields";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { type Kind, loadVariedKeys, type NewRun, startRun } from "./api";
import { BalancePicker, FieldPair, SweepPicker, usualKeys, usualSweptKey } from "./KeyPickers";
import { kinds } from "./words";
import css from "./RunForm.module.css";

/** The size of a report that plays on until it is settled, or its time is up. */
const untilSettled = 0;

/** A glance, the usual size and a close look: in games, or for balance in minutes. */
const sizes: Record<Kind, readonly number[]> = {
  report: [100, untilSettled, 2000],
  compare: [100, 400, 2000],
  sweep: [50, 150, 600],
  balance: [2, 5, 15],
};

const usualLevel = ({ rules }: RuleSheet) => (rules.deck ? 4 : 3);

function KindPicker({ value, onChange }: { value: Kind; onChange: (kind: Kind) => void }) {
  return (
    <fieldset class={css.kinds}>
      <legend class="sr-only">{t("lab.what-find-out")}</legend>
      {(Object.keys(kinds) as Kind[]).map((kind) => {
        const { label, icon: Icon, question } = kinds[kind];
        return (
          <Option key={kind} class={css.kind} name="kind" checked={kind === value} onChange={() => onChange(kind)}>
            <strong>
              <Icon size={18} aria-hidden="true" />
              {label}
            </strong>
            <span class="hint">{question}</span>
          </Option>
        );
      })}
    </fieldset>
  );
}

/** What to set a rule set against, to begin with: its own base, or else another preset of that base. */
function usualRival({ rules, code }: RuleSheet, presets: readonly Preset[]): RuleSheet | undefined {
  const others = presets.filter((preset) => preset.code !== code);
  return others.find((preset) => preset.rules.base === rules.base) ?? others[0];
}

interface RunFormProps {
  rules: RuleSheet;
  kind: Kind;
  presets: readonly Preset[];
  saved: readonly SavedSet[];
}

export function RunForm({ presets, saved, ...first }: RunFormProps) {
  const { route, query } = useLocation();
  const [kind, setKind] = useState(first.kind);
  const [rules, setRules] = useState(first.rules);
  const [chosenRival, setRival] = useState<RuleSheet>();
  const [swept, setSwept] = useState<{ path?: string | undefined; values?: string | undefined }>({ path: query.key });
  const [chosenKeys, setKeys] = useState<string[]>();
  const [size, setSize] = useState(1);
  const [chosenLevel, setLevel] = useState<number>();
  const [seed, setSeed] = useState("1");
  const { busy, error: refusal, attempt, forget } = useAttempt();

  const loaded = useLoad(rules.code, (signal) => loadVariedKeys(rules.code, signal));
  const choices = loaded.value ?? [];
  const rival = chosenRival ?? usualRival(rules, presets) ?? rules;
  const choice = choices.find(({ path }) => path === swept.path) ?? usualSweptKey(choices, rules);
  const values = (choice?.path === swept.path ? swept.values : undefined) ?? choice?.values.join(", ") ?? "";
  const keys = chosenKeys?.filter((key) => choices.some(({ path }) => path === key)) ?? usualKeys(choices, rules);
  const level = chosenLevel ?? usualLevel(rules);
  const amount = sizes[kind][size] ?? 0;
  const sizeHelp = amount === untilSettled ? t("lab.plays-until-settled") : t("lab.four-times-games");
  const error = refusal ?? loaded.error;

  async function start() {
    const particular: Record<Kind, Partial<NewRun>> = {
      report: amount === untilSettled ? {} : { games: amount },
      // The rival goes first, so that the findings speak of these rules.
      compare: { games: amount, rules: rival.code, other: rules.code },
      sweep: { games: amount, keys: choice && [choice.path], values: [values] },
      balance: { seconds: 60 * amount, keys },
    };
    const run = await startRun({ kind, rules: rules.code, level, seed: Number(seed), ...particular[kind] });
    route(`/lab/${run.id}`);
  }

  // Back and reload return to these rules and this question.
  useEffect(() => {
    const address = kind === "sweep" && swept.path ? sweepPath(rules.code, swept.path) : labPath(rules.code, kind);
    if (here().pathname === "/lab") showAddress(address);
  }, [rules.code, kind, swept.path]);

  return (
    <form
      class="panel stack"
      aria-label={t("lab.a-new-run")}
      // Not on change, which comes with the blur: the button would move away under the press that caused it.
      onInput={forget}
      onSubmit={(event) => {
        event.preventDefault();
        attempt(start);
      }}
    >
      <KindPicker value={kind} onChange={setKind} />
      <FieldPair>
        <RulesPicker label={t("lab.rules")} value={rules} presets={presets} saved={saved} onChange={setRules} />
        {kind === "compare" && (
          <RulesPicker label={t("lab.against")} value={rival} presets={presets} saved={saved} onChange={setRival} />
        )}
      </FieldPair>
      <Warnings warnings={rules.warnings} />
      {kind === "sweep" && choice && (
        <SweepPicker
          choices={choices}
          choice={choice}
          values={values}
          onChange={(path, values) => setSwept({ path, values })}
        />
      )}
      {kind === "balance" && <BalancePicker choices={choices} keys={keys} onChange={setKeys} />}
      <Segmented
        label={
          {
            report: t("lab.games"),
            compare: t("lab.games-each"),
            sweep: t("lab.games-each-value"),
            balance: t("lab.minutes"),
          }[kind]
        }
        help={kind === "balance" ? undefined : sizeHelp}
        value={size}
        options={sizes[kind].map((amount, place) => ({
          value: place,
          label: amount === untilSettled ? t("lab.until-settled") : number(amount),
        }))}
        onChange={setSize}
      />
      <details class={css.more}>
        <summary>{t("lab.level-seed", { level, seed })}</summary>
        <FieldPair>
          <Segmented
            label={t("lab.the-computers-level")}
            help={t("lab.each-takes-several")}
            value={level}
            options={[1, 2, 3, 4, 5, 6].map((value) => ({ value, label: value }))}
            onChange={setLevel}
          />
          <Field label={t("lab.seed")} help={t("lab.same-seed-plays")}>
            <input
              inputMode="numeric"
              value={seed}
              onInput={({ currentTarget }) => {
                currentTarget.value = currentTarget.value.replace(/\D/g, "").slice(0, 15);
                setSeed(currentTarget.value);
              }}
            />
          </Field>
        </FieldPair>
      </details>
      <Problem error={error} />
      <Button
        type="submit"
        variant="primary"
        icon={FlaskConical}
        aria-busy={busy}
        disabled={(kind === "balance" && keys.length === 0) || (kind === "sweep" && !choice)}
      >
        {kinds[kind].start}
      </Button>
    </form>
  );
}
