import { t } from "../../../i18n";
import { optionText } from "../../../kit/words/notes";
import { Button } from "../../../ui/Button";
import type { CardsView, Choice } from "../api";
import { isOnBoard } from "./words";
import css from "./Answers.module.css";

function labelOf(view: CardsView, choice: Choice): string {
  const { kind, number = 0 } = choice;
  if (kind === "option")
    return view.choice?.question ? t("companion.yes-no", { number }) : optionText(view, view.choice, number);
  if (isOnBoard(choice)) return t("companion.did-it");
  return view.choices.some(isOnBoard)
    ? t("companion.did-not")
    : t("card.done", { only: String(view.choices.length === 1) });
}

/** The answers to a card's choice, but for the cards to pick, which are tapped where they lie. */
export function Answers({ view, onChoose }: { view: CardsView; onChoose: (action: string) => void }) {
  const answers = view.choice ? view.choices.filter(({ kind }) => kind !== "pick") : [];
  if (answers.length === 0) return null;
  return (
    <div class={css.root}>
      {answers.map((answer) => (
        <Button
          key={answer.action}
          variant={answer.kind === "done" && view.choices.length > 1 ? "plain" : "primary"}
          onClick={() => onChoose(answer.action)}
        >
          {labelOf(view, answer)}
        </Button>
      ))}
    </div>
  );
}
