import { FlaskConical } from "lucide-preact";
import type { RenderableProps } from "preact";
import { errorText } from "../../../api/http";
import type { EffectDeclarations, RuleCard, RuleKey } from "../../../api/rules";
import type { Effect } from "../../../api/types";
import { t } from "../../../i18n";
import { titleOf } from "../../../kit/cards/effects";
import { allEffects } from "../../../kit/cards/lists";
import { Control } from "../../../kit/editor/Control";
import { type Editing, RuleFrame, RuleRow } from "../../../kit/editor/RuleRow";
import { Stepper } from "../../../kit/editor/Stepper";
import { cardsPath, isCardKey, own, valueAt, withValue } from "../../../kit/rulebook/draft";
import { sweepPath } from "../../../kit/rulebook/links";
import { EffectList } from "./EffectList";
import { PicturePicker } from "./PicturePicker";
import css from "./CardForm.module.css";

interface CardFormProps extends Editing {
  name: string;
  card: RuleCard;
  declared: EffectDeclarations;
}

/** The keys of each section but the last, which has the rest. */
const sections: Record<string, string[]> = {
  effects: ["effects"],
  price: ["cost", "pile", "coins"],
  look: ["title", "flavour", "picture"],
  reactions: ["blocks", "on_gain", "on_loss"],
};

const fieldOf = ({ path }: RuleKey) => path.slice(path.lastIndexOf(".") + 1);
const sectionOf = (rule: RuleKey) =>
  Object.keys(sections).find((name) => sections[name]?.includes(fieldOf(rule))) ?? "short";

function Section({ section, children }: RenderableProps<{ section: string }>) {
  return (
    <section class={css.section}>
      <h3>{t("effect.section", { section })}</h3>
      {section === "short" && <p class="hint">{t("effect.short-help")}</p>}
      {children}
    </section>
  );
}

/** A control for every key of a card. A standard card starts with the short keys, which are all that it has. */
export function CardForm({ name, card, declared, ...editing }: CardFormProps) {
  const { draft, usual, keys } = editing;
  const set = (path: string, value: unknown) => draft.edit((rules) => withValue(rules, path, value));

  function row(rule: RuleKey) {
    const [field, path] = [fieldOf(rule), rule.path.replace("*", name)];
    const value = valueAt(draft.rules, path);
    if (rule.kind === "effects") {
      const problem = draft.typed ? undefined : draft.problems.find(({ key }) => key === path);
      const tree = {
        name: field,
        effects: (value ?? []) as Effect[],
        declared,
        full: allEffects(card).length >= declared.max_card_effects,
        problem,
        onChange: (effects: Effect[]) => set(path, effects.length > 0 ? effects : undefined),
      };
      const note = problem && !problem.trail && <p class="field-error">{errorText(problem.message)}</p>;
      return (
        <RuleFrame key={path} label={rule.label} help={rule.help} path={path} beside={false} note={note}>
          <EffectList tree={tree} />
        </RuleFrame>
      );
    }
    // The keys that a card may lack are left out again when they are emptied.
    const optional = ["look", "reactions"].includes(sectionOf(rule));
    const onChange = (next: unknown) => set(path, next || undefined);
    return (
      <RuleRow key={path} {...editing} rule={rule} path={path}>
        {field === "picture" ? (
          <PicturePicker value={card.picture ?? ""} onChange={onChange} />
        ) : optional ? (
          <Control rule={rule} value={value} onChange={onChange} />
        ) : undefined}
      </RuleRow>
    );
  }

  const order = own(usual.deck?.cards, name)
    ? ["price", "short", "effects", "reactions", "look"]
    : [...Object.keys(sections), "short"];
  return order.map((section) => (
    <Section key={section} section={section}>
      {keys.filter((rule) => isCardKey(rule) && sectionOf(rule) === section).map(row)}
      {section === "price" && (
        <>
          <RuleFrame label={t("editor.in-starting-deck")} help={t("editor.how-many-each")} beside>
            <Stepper
              label={t("editor.title-cards-start", { title: titleOf(name, card) })}
              value={own(draft.rules.deck?.starting_deck, name) ?? 0}
              min={0}
              max={keys.find((key) => key.path === "deck.starting_deck")?.max ?? 0}
              onChange={(n) => set(`deck.starting_deck.${name}`, n || undefined)}
            />
          </RuleFrame>
          <a class="text-button" href={sweepPath(draft.sheet.code, `${cardsPath}.${name}.cost`)}>
            <FlaskConical size={16} aria-hidden="true" />
            {t("effect.price-in-lab")}
          </a>
        </>
      )}
    </Section>
  ));
}
