import { RotateCcw, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { t } from "../../i18n";
import { usePieces } from "../../kit/board/pieceSet";
import { Card } from "../../kit/cards/Card";
import { effectText } from "../../kit/cards/effects";
import { type Editing, RuleFrame, RuleRow } from "../../kit/editor/RuleRow";
import { Stepper } from "../../kit/editor/Stepper";
import { cardsPath, isCardKey, own, renameCard, same, withValue } from "../../kit/rulebook/draft";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { Note } from "../../ui/states";
import { capital } from "../../ui/text";
import { LatestChange } from "./LatestChange";
import css from "./CardDialog.module.css";

const nameOf = (typed: string) => typed.trim().toLowerCase().normalize();
const isWord = (name: string) => /^\p{L}[\p{L}\p{M}]*$/u.test(name);

/** One card, changed under a live picture of it. `onName` is told its new name, or nothing when it closes. */
export function CardDialog({ name, onName, ...editing }: Editing & { name: string; onName: (name?: string) => void }) {
  const { draft, usual, keys } = editing;
  const { deck } = draft.rules;
  const [typed, setTyped] = useState(name);
  const nameAtFocus = useRef(name);
  const card = own(deck?.cards, name);
  if (!deck || !card) return null;

  const path = `${cardsPath}.${name}`;
  const before = own(usual.deck?.cards, name);
  const close = () => onName(undefined);
  const problem = draft.problems.find(({ key }) => key === path);
  const starting = keys.find((key) => key.path === "deck.starting_deck");

  /** The card follows the typing. A name that can't be had gives it back its old one, and not the letters so far. */
  function rename(text: string) {
    setTyped(text);
    const wanted = nameOf(text);
    const next = isWord(wanted) && (wanted === name || !own(deck?.cards, wanted)) ? wanted : nameAtFocus.current;
    if (next === name) return;
    draft.edit((rules) => renameCard(rules, name, next));
    onName(next);
  }

  function refusal(wanted: string) {
    if (!wanted || wanted === name) return undefined;
    const names = { typed: capital(wanted), name: capital(name) };
    return t(isWord(wanted) ? "editor.card-name-taken" : "editor.card-name-letters", names);
  }

  function remove() {
    draft.edit((rules) => renameCard(rules, name));
    close();
  }

  const footer = (
    <>
      {before ? (
        <Button
          icon={RotateCcw}
          disabled={same(card, before)}
          onClick={() => draft.edit((rules) => withValue(rules, path, before))}
        >
          Reset card
        </Button>
      ) : (
        <Button variant="danger" icon={Trash2} onClick={remove}>
          Delete card
        </Button>
      )}
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );

  const pieces = usePieces();
  return (
    <Dialog wide title={`The ${name} card`} onClose={close} footer={footer}>
      <div class={css.root}>
        <div class={css.preview}>
          <Card name={name} card={card} wording={deck} />
          {problem ? (
            <Note tone="error">{errorText(problem.message)}</Note>
          ) : (
            <p class="small">{effectText(card, deck, pieces)}</p>
          )}
        </div>
        <div>
          {!before && (
            <Field class={css.name} label="Card name" help={t("editor.card-name-help")} error={refusal(nameOf(typed))}>
              <input
                value={typed}
                maxLength={20}
                autocapitalize="none"
                autocomplete="off"
                onFocus={({ currentTarget }) => {
                  nameAtFocus.current = name;
                  currentTarget.select();
                }}
                onInput={(event) => rename(event.currentTarget.value)}
              />
            </Field>
          )}
          {keys.filter(isCardKey).map((rule) => (
            <RuleRow key={rule.path} {...editing} rule={rule} path={rule.path.replace("*", name)} />
          ))}
          <RuleFrame label="In the starting deck" help="How many each player begins with." beside>
            <Stepper
              label={`${capital(name)} cards to start with`}
              value={own(deck.starting_deck, name) ?? 0}
              min={0}
              max={starting?.max ?? 0}
              onChange={(n) => draft.edit((rules) => withValue(rules, `deck.starting_deck.${name}`, n || undefined))}
            />
          </RuleFrame>
        </div>
      </div>
      <LatestChange sheet={draft.sheet} />
    </Dialog>
  );
}
