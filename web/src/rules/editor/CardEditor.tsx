import "./card-editor.css";
import { Plus, RotateCcw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import { Card } from "../../cards/Card";
import { effectText } from "../../cards/effects";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { Note } from "../../ui/states";
import { capital } from "../../ui/text";
import { Warnings } from "../Changes";
import { blankCard, cardsByCost, cardsPath, isCardKey, own, renameCard, same, within, withValue } from "../draft";
import { type Editing, RuleRow } from "./RuleRow";
import { Stepper } from "./Stepper";

/** Names to start from; there are as many as there can be new cards. */
const freshNames =
  "herald squire scout jester envoy falconer smith steward minstrel archer warden merchant abbot sapper".split(" ");

/** The supply as pictures; each opens a card to be changed. */
export function CardEditor({ maxCards, ...editing }: Editing & { maxCards: number }) {
  const { draft, usual, keys } = editing;
  const [open, setOpen] = useState<string>();
  const cards = cardsByCost(draft.rules);

  function add() {
    const name = freshNames.find((fresh) => !own(draft.rules.deck?.cards, fresh));
    if (!name) return;
    draft.edit((rules) => withValue(rules, `${cardsPath}.${name}`, { ...blankCard(keys), cost: 3 }));
    setOpen(name);
  }

  return (
    <>
      <p class="muted">Choose a card to change it, or add your own.</p>
      <div class="card-warnings stack">
        <Warnings warnings={draft.sheet.warnings.filter(({ key }) => within(key, cardsPath))} />
      </div>
      <ul class="card-grid plain-list">
        {cards.map(([name, card]) => {
          const before = own(usual.deck?.cards, name);
          return (
            <li key={name} class={card.pile === 0 ? "card-off-sale" : undefined}>
              <Card name={name} card={card} wording={draft.rules.deck} />
              <span class="small muted">{card.pile === 0 ? "Not on sale" : `Pile of ${card.pile}`}</span>
              {!same(card, before) && <span class="house-tag">{before ? "Changed" : "New"}</span>}
              <button
                type="button"
                class="card-edit"
                aria-label={`Edit the ${name} card`}
                onClick={() => setOpen(name)}
              />
            </li>
          );
        })}
        <li>
          <button type="button" class="card-new" disabled={cards.length >= maxCards} onClick={add}>
            <Plus size={26} aria-hidden="true" />
            {cards.length >= maxCards ? `${maxCards} cards at most` : "New card"}
          </button>
        </li>
      </ul>
      {open && <CardDialog {...editing} name={open} onName={setOpen} />}
    </>
  );
}

function CardDialog({ name, onName, ...editing }: Editing & { name: string; onName: (name?: string) => void }) {
  const { draft, usual, keys } = editing;
  const { deck } = draft.rules;
  const [typed, setTyped] = useState(name);
  const card = own(deck?.cards, name);
  if (!deck || !card) return null;

  const path = `${cardsPath}.${name}`;
  const before = own(usual.deck?.cards, name);
  const close = () => onName(undefined);
  const problem = draft.problems.find(({ key }) => key === path);
  const starting = keys.find((key) => key.path === "deck.starting_deck");

  function rename(text: string) {
    setTyped(text);
    if (!text || own(deck?.cards, text)) return;
    draft.edit((rules) => renameCard(rules, name, text));
    onName(text);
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

  return (
    <Dialog wide title={`The ${name} card`} onClose={close} footer={footer}>
      <div class="card-form">
        <div class="card-preview">
          <Card name={name} card={card} wording={deck} />
          {problem ? (
            <Note tone="error">{errorText(problem.message)}</Note>
          ) : (
            <p class="small">{effectText(card, deck)}</p>
          )}
        </div>
        <div>
          {!before && (
            <Field
              label="Card name"
              help="Letters from a to z."
              error={typed && typed !== name ? `There is a ${typed} card already.` : undefined}
            >
              <input
                value={typed}
                maxLength={20}
                autocapitalize="none"
                autocomplete="off"
                onFocus={(event) => event.currentTarget.select()}
                onInput={({ currentTarget }) => {
                  currentTarget.value = currentTarget.value.toLowerCase().replace(/[^a-z]/g, "");
                  rename(currentTarget.value);
                }}
              />
            </Field>
          )}
          {keys.filter(isCardKey).map((rule) => (
            <RuleRow key={rule.path} {...editing} rule={rule} path={rule.path.replace("*", name)} />
          ))}
          <div class="rule rule-beside">
            <div class="rule-name field-label">In the starting deck</div>
            <p class="field-help">How many each player begins with.</p>
            <div class="rule-control">
              <Stepper
                label={`${capital(name)} cards to start with`}
                value={own(deck.starting_deck, name) ?? 0}
                min={0}
                max={starting?.max ?? 0}
                onChange={(n) => draft.edit((rules) => withValue(rules, `deck.starting_deck.${name}`, n || undefined))}
              />
            </div>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
