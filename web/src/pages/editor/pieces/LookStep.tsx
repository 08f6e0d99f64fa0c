import { useState } from "preact/hooks";
import { errorText } from "../../../api/http";
import { t } from "../../../i18n";
import { badgeNames, Picture, pictureNames } from "../../../kit/board/Picture";
import { usePieces } from "../../../kit/board/pieceSet";
import { Field, Option } from "../../../ui/fields";
import { capital } from "../../../ui/text";
import { pictureTitle } from "../pictureTitle";
import { freeLetters } from "./declared";
import { withLetter } from "./references";
import { keyOf, type StepProps } from "./step";
import css from "./LookStep.module.css";

interface LookStepProps extends StepProps {
  onTitle: (typed: string) => void;
  /** Told when a letter is chosen by hand. */
  onLetter: () => void;
}

/** What a piece or a rank is called, its letter and its picture. */
export function LookStep({ onTitle, onLetter, ...props }: LookStepProps) {
  const { draft, usual, entry, look, set } = props;
  const [typed, setTyped] = useState(capital(look.title));
  const [said, setSaid] = useState<string>();
  const [figure = "", badge = ""] = entry.fields.picture.split("+");
  const namesake = usePieces().all.some(
    ({ name, title }) => name !== entry.name && title.toLowerCase() === typed.trim().toLowerCase(),
  );
  const problem = draft.problems.find(({ key }) => key === `${entry.path}.title`);

  function reletter(letter: string) {
    const outcome = withLetter(draft.rules, usual, entry.name, letter);
    draft.edit(() => outcome.rules);
    setSaid(outcome.said[0]);
    onLetter();
  }

  const choice = (group: string, label: string, picture: string, checked: boolean) => (
    <Option key={label} class={css.choice} name={group} checked={checked} onChange={() => set({ picture })}>
      {picture && (
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <title>{label}</title>
          <Picture name={picture} colour="white" />
        </svg>
      )}
      <span class={picture ? "sr-only" : css.none}>{label}</span>
    </Option>
  );
  const withBadge = (name: string) => (badge ? `${name}+${badge}` : name);
  const wearer = figure || look.family;

  return (
    <div class="stack">
      <div class={css.names}>
        <Field
          label={t("invent.name")}
          error={problem ? errorText(problem.message) : namesake ? t("invent.namesake") : undefined}
        >
          <input
            value={typed}
            placeholder={capital(entry.name)}
            maxLength={keyOf(props, "title")?.max}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
            onInput={({ currentTarget: { value } }) => {
              setTyped(value);
              onTitle(value);
            }}
          />
        </Field>
        <Field label={keyOf(props, "letter")?.label}>
          <select value={look.letter} onChange={(event) => reletter(event.currentTarget.value)}>
            {[...new Set([look.letter, ...freeLetters(draft.rules)])].sort().map((letter) => (
              <option key={letter}>{letter}</option>
            ))}
          </select>
        </Field>
        <p class="hint" role="status">
          {said ?? t("invent.name-help", { most: keyOf(props, "title")?.max ?? 0 })}
        </p>
      </div>
      <fieldset class="field">
        <legend class="field-label">{t(entry.isRank ? "invent.rank-picture" : "invent.picture")}</legend>
        <div class={css.choices}>
          {choice("picture", t("invent.no-picture"), "", !figure)}
          {pictureNames.map((name) => choice("picture", pictureTitle(name), withBadge(name), name === figure))}
        </div>
      </fieldset>
      {!entry.isRank && (
        <fieldset class="field">
          <legend class="field-label">{t("invent.badge")}</legend>
          <div class={css.choices}>
            {choice("badge", t("invent.no-badge"), figure, !badge)}
            {badgeNames.map((name) => choice("badge", pictureTitle(name), `${wearer}+${name}`, name === badge))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
