import { ArrowDown, ArrowUp, Plus, SlidersHorizontal, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { errorText } from "../../../api/http";
import type { EffectDeclarations, RuleProblem } from "../../../api/rules";
import type { Effect } from "../../../api/types";
import { t } from "../../../i18n";
import { listsOf, withLists } from "../../../kit/cards/lists";
import { Button, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import { Conditions } from "./Conditions";
import { Palette } from "./Palette";
import { inSentence, Sentence } from "./Sentence";
import { destinations, listAt, moved, type Path, trailOf, withListAt } from "./tree";
import css from "./EffectList.module.css";

/** One of a card's three lists, whole. */
export interface Tree {
  /** The list's key, such as on_gain. */
  name: string;
  effects: Effect[];
  declared: EffectDeclarations;
  /** Whether the card has as many effects as it may. */
  full: boolean;
  /** What the server finds wrong with it. */
  problem: RuleProblem | undefined;
  onChange: (effects: Effect[]) => void;
}

interface ListProps {
  tree: Tree;
  path?: Path;
  /** Whether it is inside a choice of the opponent's. */
  theirs?: boolean;
  option?: number;
}

/** Gives the focus to a control of a list or an effect, once the change is on the page. */
function focusIn(tree: Tree, path: Path, control: string): void {
  const selector = `[data-at="${[tree.name, ...path].join(" ")}"] ${control}`;
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

const firstControl = ":is(select, input, button):enabled";
const addButton = "> div > [data-add]";

/** The lists inside an effect: the options of a choose, or the one for the next turn. */
function Inner({
  tree,
  path,
  theirs,
  effect,
  onChange,
}: Required<Omit<ListProps, "option">> & { effect: Effect; onChange: (effect: Effect) => void }) {
  const lists = listsOf(effect);
  if (!effect.choose) return lists.length > 0 ? <EffectList tree={tree} path={[...path, 0]} theirs={theirs} /> : null;
  const change = (next: Effect[][]) => {
    onChange(withLists(effect, next));
    focusIn(tree, [...path, next.length - 1], addButton);
  };
  return (
    <>
      {lists.map((list, n) => (
        <fieldset key={n} class={css.option} aria-label={t("effect.option", { option: n + 1 })}>
          <p>
            <b>{t("effect.option", { option: n + 1 })}</b>
            {list.length === 0 && <span class="hint">{t("effect.option-empty")}</span>}
            {lists.length > 2 && (
              <IconButton
                icon={X}
                label={t("effect.remove-option", { option: n + 1 })}
                onClick={() => change(lists.toSpliced(n, 1))}
              />
            )}
          </p>
          <EffectList tree={tree} path={[...path, n]} theirs={theirs} option={n + 1} />
        </fieldset>
      ))}
      {lists.length < tree.declared.max_options && (
        <Button variant="quiet" icon={Plus} onClick={() => change([...lists, []])}>
          {t("effect.add-option")}
        </Button>
      )}
    </>
  );
}

function Row({ tree, path, theirs, place }: Required<Omit<ListProps, "option">> & { place: number }) {
  const { effects, declared } = tree;
  const list = listAt(effects, path);
  const effect = list[place] ?? {};
  const [unfolded, setUnfolded] = useState<boolean>();
  const verb = declared.verbs.find(({ name }) => name in effect);
  if (!verb) return null;

  const setList = (next: Effect[]) => tree.onChange(withListAt(effects, path, next));
  const set = (keys: Effect) => {
    const entries = Object.entries({ ...effect, ...keys }).filter(([, value]) => value !== undefined);
    setList(list.with(place, Object.fromEntries(entries)));
  };
  function shift(by: number) {
    setList(list.toSpliced(place, 1).toSpliced(place + by, 0, effect));
    const atEnd = list[place + 2 * by] === undefined;
    focusIn(tree, [...path, place + by], `[data-shift="${atEnd ? -by : by}"]`);
  }
  function remove() {
    setList(list.toSpliced(place, 1));
    focusIn(tree, path, addButton);
  }
  function moveTo(to: Path) {
    setUnfolded(undefined);
    tree.onChange(moved(effects, path, place, to));
    focusIn(tree, [], addButton);
  }

  const props = { effect, verb, modifiers: declared.modifiers, set };
  const conditions = (verb.modifiers ?? []).filter((name) => !inSentence.includes(name));
  const trail = trailOf(effects, [...path, place]).join(".");
  const cause = tree.problem?.trail?.join(".") === trail && errorText(tree.problem.cause);
  return (
    <li data-at={[tree.name, ...path, place].join(" ")}>
      <fieldset
        class={classes(css.effect, cause && css.faulty)}
        aria-label={t("effect.row", { place: trail, name: t("effect.name", { verb: verb.name }) })}
      >
        <div class={css.line}>
          <Sentence {...props} theirs={theirs} />
          <span class={css.tools}>
            {list.length > 1 && (
              <>
                <IconButton
                  icon={ArrowUp}
                  label={t("effect.up")}
                  data-shift="-1"
                  disabled={place === 0}
                  onClick={() => shift(-1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={t("effect.down")}
                  data-shift="1"
                  disabled={place === list.length - 1}
                  onClick={() => shift(1)}
                />
              </>
            )}
            <IconButton
              icon={SlidersHorizontal}
              label={t("effect.conditions")}
              aria-expanded={!!unfolded}
              onClick={() => setUnfolded(!unfolded)}
            />
            <IconButton icon={X} label={t("effect.remove")} onClick={remove} />
          </span>
        </div>
        <Conditions
          {...props}
          names={conditions.filter((name) => unfolded || name in effect)}
          effects={effects}
          path={path}
          places={unfolded ? destinations(effects, path, place, declared.max_nesting) : []}
          onPlace={moveTo}
          onFocus={() => setUnfolded(true)}
        />
        {cause && (
          <p class="field-error" role="alert">
            {cause}
          </p>
        )}
        <Inner tree={tree} path={[...path, place]} theirs={theirs || !!effect.who} effect={effect} onChange={set} />
      </fieldset>
    </li>
  );
}

/** Effects to fill in, add to, reorder and nest. */
export function EffectList({ tree, path = [], theirs = false, option = 0 }: ListProps) {
  const { effects, declared } = tree;
  const list = listAt(effects, path);
  const mayNest = path.length / 2 + 1 < declared.max_nesting;
  const verbs = declared.verbs.filter(
    ({ takes, modifiers }) => (mayNest || !takes?.startsWith("list")) && (!theirs || modifiers?.includes("who")),
  );
  function add(effect: Effect) {
    tree.onChange(withListAt(effects, path, [...list, effect]));
    focusIn(tree, [...path, list.length], firstControl);
  }
  return (
    <div class={css.root} data-at={[tree.name, ...path].join(" ")}>
      {list.length > 0 && (
        <ol>
          {list.map((_, place) => (
            <Row key={place} tree={tree} path={path} theirs={theirs} place={place} />
          ))}
        </ol>
      )}
      {tree.full ? (
        <p class="hint">{t("effect.full", { most: declared.max_card_effects })}</p>
      ) : (
        <Palette verbs={verbs} attacks={!theirs} option={option} onAdd={add} />
      )}
    </div>
  );
}
