import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { EffectKey } from "../../../api/rules";
import type { Effect } from "../../../api/types";
import { t } from "../../../i18n";
import { useGuides } from "../../../kit/cards/guides";
import { cardsByCost } from "../../../kit/rulebook/draft";
import { Button } from "../../../ui/Button";
import css from "./Palette.module.css";

interface PaletteProps {
  /** Those that can stand in this list. */
  verbs: readonly EffectKey[];
  /** Whether effects for the opponent are offered. */
  attacks: boolean;
  /** The number of the option that the list is, or 0. */
  option: number;
  onAdd: (effect: Effect) => void;
}

const attackVerbs = ["discard_to", "gain", "trash", "choose"];

function groupOf({ name, takes, modifiers }: EffectKey): string {
  if (takes === "pieces" || takes === "switch") return "board";
  if (takes?.startsWith("list") || name === "again") return "timing";
  return modifiers?.includes("who") ? "cards" : "turn";
}

/** A verb with a value to start from. A choice starts with two empty options. */
function fresh({ name, takes, default: value }: EffectKey): Effect {
  return { [name]: takes === "lists" ? [[], []] : takes === "list" ? [] : value };
}

/** The button that adds an effect, and opens into all that there are. */
export function Palette({ verbs, attacks, option, onAdd }: PaletteProps) {
  const [open, setOpen] = useState(false);
  const { rules } = useGuides();
  const [cheapest] = (rules && cardsByCost(rules)[0]) ?? [];
  const attack = (verb: EffectKey) => ({
    group: "attack",
    verb,
    label: t("effect.attack", { verb: verb.name }),
    effect: {
      ...fresh(verb),
      ...(verb.takes === "card" && { [verb.name]: cheapest }),
      ...(verb.modifiers?.includes("exactly") && { exactly: true }),
      who: "opponent",
    },
  });
  const entries = [
    ...verbs.map((verb) => ({
      group: groupOf(verb),
      verb,
      label: t("effect.name", { verb: verb.name }),
      effect: fresh(verb),
    })),
    ...verbs.filter(({ name }) => attacks && attackVerbs.includes(name)).map(attack),
  ];
  return (
    <div class={css.root}>
      <Button icon={Plus} data-add aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("effect.add", { option })}
      </Button>
      {open &&
        [...Map.groupBy(entries, ({ group }) => group)].map(([group, own]) => (
          <fieldset key={group} class={css.group}>
            <legend class="hint">{t("effect.group", { group })}</legend>
            {own.map(({ verb, label, effect }) => (
              <Button
                key={label}
                title={verb.help}
                onClick={() => {
                  setOpen(false);
                  onAdd(effect);
                }}
              >
                {label}
              </Button>
            ))}
          </fieldset>
        ))}
    </div>
  );
}
