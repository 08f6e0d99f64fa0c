import { useState } from "preact/hooks";
import type { RuleKey } from "../../api/rules";
import { t } from "../../i18n";
import { Chips, toggled } from "../../ui/Chips";
import { Switch } from "../../ui/fields";
import { capital } from "../../ui/text";
import { Piece } from "../board/Piece";
import { standardPieces, usePieces } from "../board/pieceSet";
import { useGuides } from "../cards/guides";
import { own } from "../rulebook/draft";
import { cardName } from "../words/names";
import { Numbers, Squares } from "./ListControls";
import { Stepper } from "./Stepper";
import css from "./Control.module.css";

interface ControlProps {
  rule: RuleKey;
  value: unknown;
  /** The names that a key which counts cards may use. */
  cards?: readonly string[] | undefined;
  /** The position on which a key of squares is chosen. */
  board?: string;
  onChange: (value: unknown) => void;
}

/** The ids of a rule's help, and of the warning or problem under it. */
export const describedBy = ({ path }: RuleKey) => `help-${path} note-${path}`;

/** The control for any house rule, chosen by the kind in its declaration. */
export function Control(props: ControlProps) {
  const { rule, value, onChange } = props;
  const { label } = rule;
  const help = describedBy(rule);
  switch (rule.kind) {
    case "switch":
      return <Switch aria-label={label} aria-describedby={help} value={!!value} onChange={onChange} />;
    case "number":
      return <Stepper {...rule} describedBy={help} value={Number(value)} onChange={onChange} />;
    case "choice":
      return (
        <Chips
          label={label}
          describedBy={help}
          options={rule.choices ?? []}
          chosen={[String(value)]}
          onPick={onChange}
        />
      );
    case "letters":
      return <Several rule={rule} chosen={[...String(value)]} onChange={(letters) => onChange(letters.join(""))} />;
    case "list":
      return <Several rule={rule} chosen={value as string[]} onChange={onChange} />;
    case "numbers":
      return <Numbers rule={rule} describedBy={help} value={value as number[]} onChange={onChange} />;
    case "squares":
      return (
        <Squares
          rule={rule}
          describedBy={help}
          board={props.board ?? ""}
          value={(value ?? []) as string[]}
          onChange={onChange}
        />
      );
    case "counts":
      return <Counts {...props} />;
    default:
      return <Text {...props} />;
  }
}

/** Pieces by their letters, the added ones too, or ranks by their names. */
function Several(props: { rule: RuleKey; chosen: string[]; onChange: (chosen: string[]) => void }) {
  const { rule, chosen, onChange } = props;
  const pieces = usePieces();
  const byLetter = rule.kind === "letters";
  const standard = (rule.choices ?? []).flatMap(
    ({ value }) => pieces.named(byLetter ? standardPieces.kindOf(value) : value) ?? [],
  );
  const added = pieces.all.filter(({ name, from }) => byLetter && !from && !standardPieces.named(name));
  const options = [...standard, ...added].map(({ name, letter, title }) => ({
    value: byLetter ? letter : name,
    label: (
      <>
        <Piece piece={letter} class={css.chipPiece} />
        {capital(title)}
      </>
    ),
  }));
  const all = options.map(({ value }) => value);
  return (
    <Chips
      many
      label={rule.label}
      describedBy={describedBy(rule)}
      options={options}
      chosen={chosen}
      onPick={(value) => onChange(toggled(all, chosen, value))}
    />
  );
}

/** The cards that are counted, and the others on request. A card at 0 keeps its place, so that nothing moves under a thumb. */
function Counts({ rule, value, cards = [], onChange }: ControlProps) {
  const counts = value as Record<string, number>;
  const guides = useGuides();
  const [atFirst] = useState(counts);
  const [all, setAll] = useState(false);
  const shown = cards.filter((name) => all || own(counts, name) || own(atFirst, name));
  const set = (name: string, n: number) =>
    onChange(Object.fromEntries(Object.entries({ ...counts, [name]: n }).filter(([, each]) => each > 0)));
  return (
    <fieldset class={css.counts} aria-label={rule.label} aria-describedby={describedBy(rule)}>
      {shown.map((name) => (
        <div key={name} class={css.count}>
          <span>{cardName(guides, name)}</span>
          <Stepper
            label={t("editor.card-cards", { card: cardName(guides, name) })}
            value={own(counts, name) ?? 0}
            min={0}
            max={rule.max}
            onChange={(n) => set(name, n)}
          />
        </div>
      ))}
      <button type="button" class="text-button" aria-expanded={all} onClick={() => setAll(!all)}>
        {all ? t("editor.only-cards-in") : t("editor.add-other-cards")}
      </button>
    </fieldset>
  );
}

/** Texts longer than this get several lines. */
const oneLine = 100;

function Text({ rule, value, onChange }: ControlProps) {
  const shared = {
    "aria-label": rule.label,
    "aria-describedby": describedBy(rule),
    value: String(value ?? ""),
    autocomplete: "off",
  };
  return rule.max > oneLine ? (
    <textarea rows={3} {...shared} onInput={(event) => onChange(event.currentTarget.value)} />
  ) : (
    <input {...shared} onInput={(event) => onChange(event.currentTarget.value)} />
  );
}
