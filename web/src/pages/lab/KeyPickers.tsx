import type { ComponentChildren } from "preact";
import { setupKey } from "../../api/rankSetup";
import type { RuleSheet } from "../../api/rules";
import { t } from "../../i18n";
import { cardsPath, changedCards, within } from "../../kit/rulebook/draft";
import { Field } from "../../ui/fields";
import type { VariedKey } from "./api";
import css from "./KeyPickers.module.css";

const grouped = (choices: readonly VariedKey[]) => [...Map.groupBy(choices, ({ group }) => group)];

/** The price of each card that the rules add or change, and its effects, or if it has none its draw. */
function ownCardKeys(choices: readonly VariedKey[], rules: RuleSheet): string[] {
  return changedCards(rules).flatMap(([name]) => {
    const card = `${cardsPath}.${name}`;
    const effects = choices.map(({ path }) => path).filter((path) => within(path, card) && /_\d+_\D+$/.test(path));
    return [`${card}.cost`, ...(effects.length > 0 ? effects : [`${card}.draw`])];
  });
}

/** The keys of each piece and rank that the rules add or change. The rows come first, being the easiest to compare. */
function ownPieceKeys(choices: readonly VariedKey[], { rules }: RuleSheet): string[] {
  const tables = (["ranks", "pieces"] as const).flatMap((table) =>
    Object.keys(rules[table] ?? {}).map((name) => `${table}.${name}`),
  );
  const paths = choices.map(({ path }) => path).filter((path) => tables.some((table) => within(path, table)));
  return paths.toSorted((a, b) => Number(b.endsWith(".row")) - Number(a.endsWith(".row")));
}

/** The key that is likeliest to be of interest, to begin with. */
export function usualSweptKey(choices: readonly VariedKey[], rules: RuleSheet): VariedKey | undefined {
  const likely = [
    ...ownCardKeys(choices, rules),
    ...ownPieceKeys(choices, rules),
    "deck.moves_per_turn",
    setupKey,
    "chess.checks_to_win",
  ];
  return likely.flatMap((path) => choices.filter((choice) => choice.path === path))[0];
}

/** The keys that balance may change, to begin with: those of the designer's own cards and pieces, or else the game's main ones. */
export function usualKeys(choices: readonly VariedKey[], rules: RuleSheet): string[] {
  const paths = choices.map(({ path }) => path);
  const designed = [
    ...ownCardKeys(choices, rules),
    ...ownPieceKeys(choices, rules).filter((path) => /\.(row|moves|adds)$/.test(path)),
  ];
  const own = paths.filter((path) => designed.includes(path));
  const byGame = [
    /^deck\.(moves_per_turn|cards\.[^.]+\.(cost|draw))$/,
    /^advanced\./,
    /^chess\.(stalemate|checks|hill)/,
  ];
  const main = byGame.map((pattern) => paths.filter((path) => pattern.test(path)));
  return [own, ...main].find((some) => some.length > 0) ?? [];
}

/** Two fields, side by side where they fit. */
export function FieldPair({ children }: { children: ComponentChildren }) {
  return <div class={css.pair}>{children}</div>;
}

interface SweepPickerProps {
  choices: readonly VariedKey[];
  choice: VariedKey;
  values: string;
  onChange: (path: string, values?: string) => void;
}

export function SweepPicker({ choices, choice, values, onChange }: SweepPickerProps) {
  return (
    <FieldPair>
      <Field
        label={t("lab.rule-sweep")}
        help={choice.value ? t("lab.now-choice", { choice: choice.value }) : t("lab.now-empty")}
      >
        <select value={choice.path} onChange={(event) => onChange(event.currentTarget.value)}>
          {grouped(choices).map(([group, members]) => (
            <optgroup key={group} label={group}>
              {members.map(({ path, label }) => (
                <option key={path} value={path}>
                  {label}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </Field>
      <Field label={t("lab.its-values")} help={t("lab.with-commas-or")}>
        <input
          value={values}
          autocapitalize="none"
          onInput={(event) => onChange(choice.path, event.currentTarget.value)}
        />
      </Field>
    </FieldPair>
  );
}

interface BalancePickerProps {
  choices: readonly VariedKey[];
  keys: readonly string[];
  onChange: (keys: string[]) => void;
}

export function BalancePicker({ choices, keys, onChange }: BalancePickerProps) {
  const toggle = (path: string) => onChange(keys.includes(path) ? keys.filter((key) => key !== path) : [...keys, path]);

  return (
    <fieldset class="field">
      <legend class="field-label">{t("lab.rules-may-change")}</legend>
      <span class="hint">
        {t("lab.chosen", { count: keys.length })}{" "}
        {keys.length > 0 && (
          <button type="button" class={css.clear} onClick={() => onChange([])}>
            {t("lab.clear-them")}
          </button>
        )}
      </span>
      <div class={css.groups}>
        {grouped(choices).map(([group, members]) => (
          <details key={group}>
            <summary>
              {group}
              <span class="hint">
                {members
                  .filter(({ path }) => keys.includes(path))
                  .map(({ label }) => label)
                  .join(", ")}
              </span>
            </summary>
            {members.map((choice) => (
              <label key={choice.path}>
                <input type="checkbox" checked={keys.includes(choice.path)} onChange={() => toggle(choice.path)} />
                {choice.label}
              </label>
            ))}
          </details>
        ))}
      </div>
    </fieldset>
  );
}
