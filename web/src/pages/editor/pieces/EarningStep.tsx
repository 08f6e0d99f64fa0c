import { errorText } from "../../../api/http";
import { t } from "../../../i18n";
import { Piece } from "../../../kit/board/Piece";
import { usePieces } from "../../../kit/board/pieceSet";
import { Chips, toggled } from "../../../ui/Chips";
import { Option, Segmented } from "../../../ui/fields";
import { Note } from "../../../ui/states";
import { capital } from "../../../ui/text";
import { descendants, withParent } from "./declared";
import { isLetters } from "./references";
import { keyOf, type StepProps } from "./step";
import { Tree } from "./Tree";

/** What must be captured: anything, any officer, or some kinds of piece, of which one always stays chosen. */
function Prey({ entry, set }: StepProps) {
  const pieces = usePieces();
  const { prey = "any" } = entry.fields;
  const kinds = pieces.all.filter(({ name, from }) => !from && name !== "king");
  const letters = kinds.map(({ letter }) => letter);
  return (
    <>
      <Segmented
        label={t("invent.preys")}
        value={isLetters(prey) ? "some" : prey}
        options={["any", "officers", "some"].map((value) => ({ value, label: t("invent.prey", { prey: value }) }))}
        onChange={(value) => set({ prey: value === "some" ? pieces.letterOf("queen") : value })}
      />
      {isLetters(prey) && (
        <Chips
          many
          label={t("invent.preys")}
          options={kinds.map(({ letter, title }) => ({
            value: letter,
            label: (
              <>
                <Piece piece={letter} />
                {capital(title)}
              </>
            ),
          }))}
          chosen={[...prey]}
          onPick={(letter) => set({ prey: toggled(letters, [...prey], letter).join("") || prey })}
        />
      )}
    </>
  );
}

/** How a rank is earned, and what it grows from. */
export function EarningStep(props: StepProps) {
  const { draft, usual, entry, guide, warnings, set } = props;
  const { earned = "", row = 0, from } = entry.fields;
  const [deeds, rows, parents] = [keyOf(props, "earned"), keyOf(props, "row"), keyOf(props, "from")];
  const { min = 0, max = 0 } = rows ?? {};
  const line = [entry.name, ...descendants(draft.rules, entry.name)];
  const problem = draft.problems.find(({ key }) => key === `${entry.path}.from`);
  return (
    <div class="stack">
      <div class="field">
        <span class="field-label">{deeds?.label}</span>
        <Chips
          label={deeds?.label ?? ""}
          options={deeds?.choices ?? []}
          chosen={[earned]}
          onPick={(deed) => set({ earned: deed })}
        />
      </div>
      {earned === "row" && (
        <Segmented
          label={t("invent.row")}
          value={row}
          options={Array.from({ length: max - min + 1 }, (_, i) => ({ value: min + i, label: min + i }))}
          onChange={(value) => set({ row: value })}
        />
      )}
      {earned === "capture" && <Prey {...props} />}
      <div role="status">
        {guide && !guide.earned ? (
          <Note tone="warning">{warnings[0]?.text ?? t("invent.unearned")}</Note>
        ) : (
          guide?.earned
        )}
      </div>
      <fieldset class="field">
        <legend class="field-label">{parents?.label}</legend>
        <span class={problem ? "field-error" : "hint"}>{problem ? errorText(problem.message) : parents?.help}</span>
        <Tree
          node={({ name }, face) => (
            <Option
              class="center"
              name="from"
              checked={name === from}
              disabled={line.includes(name)}
              onChange={() => draft.edit((rules) => withParent(rules, usual, entry.name, name))}
            >
              {face}
            </Option>
          )}
        />
      </fieldset>
    </div>
  );
}
