import { type ComponentChildren, toChildArray } from "preact";
import type { EffectKey } from "../../../api/rules";
import type { Effect } from "../../../api/types";
import { rich, t } from "../../../i18n";
import { titleOf } from "../../../kit/cards/effects";
import { useGuides } from "../../../kit/cards/guides";
import { cardsByCost } from "../../../kit/rulebook/draft";
import { NumberBlank, PiecesBlank, WordBlank } from "./Blanks";
import css from "./Sentence.module.css";

export interface EffectProps {
  effect: Effect;
  verb: EffectKey;
  modifiers: readonly EffectKey[];
  /** Sets some keys. Undefined removes one. */
  set: (keys: Effect) => void;
}

/** The modifiers that have their place in a sentence. The others are an effect's conditions. */
export const inSentence = ["who", "to", "card", "exactly"];

function useCards(count: number): [string, string][] {
  const { rules } = useGuides();
  return (rules ? cardsByCost(rules) : []).map(([name, card]) => [
    name,
    t("effect.named-card", { count, title: titleOf(name, card) }),
  ]);
}

/** A modifier that is one of some words. At its default it is left out. */
export function ModifierBlank({ name, effect, modifiers, set }: EffectProps & { name: string }) {
  const key = modifiers.find((modifier) => modifier.name === name);
  const usual = String(key?.default ?? "");
  const words = [...new Set([usual, ...(key?.words ?? [])])];
  return (
    <WordBlank
      label={t("effect.modifier", { name })}
      options={words.map((word) => [word, t("effect.word", { word: `${name}_${word}` })])}
      value={String(effect[name] ?? usual)}
      onChange={(word) => set({ [name]: word === usual ? undefined : word })}
    />
  );
}

/** A card by its name, or any up to a cost. */
function CardValue({ effect, verb, set }: EffectProps) {
  const value = effect[verb.name];
  const named = typeof value === "string";
  return (
    <>
      <WordBlank
        label={t("effect.what-label")}
        options={[["", t("effect.amount", { amount: "cost" })], ...useCards(0)]}
        value={named ? value : ""}
        onChange={(card) => set({ [verb.name]: card || verb.default })}
      />
      {!named && <NumberBlank of={verb} value={Number(value)} onChange={(cost) => set({ [verb.name]: cost })} />}
    </>
  );
}

/** "Up to 2", "exactly 2", "any number of", or a word of the verb's own. */
function AmountValue({ effect, verb, set }: EffectProps) {
  const value = effect[verb.name];
  const all = value === verb.max && !effect.exactly;
  const amount = typeof value === "string" ? value : all ? "all" : effect.exactly ? "exactly" : "most";
  const number = typeof value === "number" && !all ? value : verb.default;
  const keysFor = (amount: string): Effect => {
    if (verb.words?.includes(amount))
      return { [verb.name]: amount, exactly: undefined, card: undefined, who: undefined };
    return { [verb.name]: amount === "all" ? verb.max : number, exactly: amount === "exactly" || undefined };
  };
  return (
    <>
      <WordBlank
        label={t("effect.amount-label")}
        options={["most", "exactly", "all", ...(verb.words ?? [])].map((amount) => [
          amount,
          t("effect.amount", { amount }),
        ])}
        value={amount}
        onChange={(amount) => set(keysFor(amount))}
      />
      {typeof value === "number" && !all && (
        <NumberBlank of={verb} value={value} onChange={(count) => set({ [verb.name]: count })} />
      )}
    </>
  );
}

function Value(props: EffectProps) {
  const { effect, verb, set } = props;
  const onChange = (value: unknown) => set({ [verb.name]: value });
  if (verb.takes === "pieces") return <PiecesBlank of={verb} value={String(effect[verb.name])} onChange={onChange} />;
  if (verb.takes === "card") return <CardValue {...props} />;
  if (verb.modifiers?.includes("exactly")) return <AmountValue {...props} />;
  return <NumberBlank of={verb} value={Number(effect[verb.name])} onChange={onChange} />;
}

/** An effect as a sentence with blanks. Inside a choice of the opponent's it is `theirs`, whatever it says. */
export function Sentence({ theirs, ...props }: EffectProps & { theirs: boolean }) {
  const { effect, verb, set } = props;
  const value = effect[verb.name];
  const count = typeof value === "number" ? value : 1;
  const picked = verb.modifiers?.includes("exactly") ? count : 0;
  const cards = useCards(picked);
  const itself = verb.max > 0 && verb.words?.includes(String(value));
  const subject = t("effect.word", { word: theirs ? "who_opponent" : "who_you" });
  const blanks: Record<string, ComponentChildren> = {
    value: <Value {...props} />,
    who: theirs || itself ? <span>{subject}</span> : <ModifierBlank {...props} name="who" />,
    to: <ModifierBlank {...props} name="to" />,
    card: itself ? (
      ""
    ) : (
      <WordBlank
        label={t("effect.modifier", { name: "card" })}
        options={[["", t("effect.any-card", { count: picked })], ...cards]}
        value={String(effect.card ?? "")}
        onChange={(card) => set({ card: card || undefined })}
      />
    ),
  };
  const parts = rich("effect.sentence", { ...blanks, verb: verb.name, count, theirs: theirs || !!effect.who });
  return (
    <div class={css.root}>
      {toChildArray(parts).map((part, place) =>
        typeof part === "string" ? part.trim() && <span key={place}>{part}</span> : part,
      )}
    </div>
  );
}
