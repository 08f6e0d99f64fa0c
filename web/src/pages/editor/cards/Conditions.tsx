import type { Effect } from "../../../api/types";
import { t } from "../../../i18n";
import { WordBlank } from "./Blanks";
import { type EffectProps, ModifierBlank } from "./Sentence";
import { listAt, type Path, trailOf } from "./tree";
import css from "./Conditions.module.css";

interface ConditionsProps extends EffectProps {
  /** The modifiers to show. */
  names: readonly string[];
  /** The whole tree, the list that this effect is in, and those that it could be in. */
  effects: Effect[];
  path: Path;
  places: readonly Path[];
  onPlace: (path: Path) => void;
  /** A modifier that is being changed must stay in sight, even at its default. */
  onFocus: () => void;
}

function placeText(effects: Effect[], path: Path): string {
  const [place, list = 0] = path.slice(-2);
  if (place === undefined) return t("effect.top-level");
  const option = listAt(effects, path.slice(0, -2))[place]?.choose ? list + 1 : 0;
  return t("effect.inside", { place: trailOf(effects, path.slice(0, -1)).join("."), option });
}

/** The modifiers that an effect's sentence leaves out, and the list that it stands in. */
export function Conditions({ names, effects, path, places, onPlace, onFocus, ...props }: ConditionsProps) {
  const { effect, modifiers, set } = props;
  if (names.length === 0) return null;
  const isText = (name: string) => !modifiers.find((modifier) => modifier.name === name)?.words;
  return (
    <div class={css.root} onFocusIn={onFocus}>
      {names.map((name) => (
        <p key={name}>
          <span aria-hidden="true">{t("effect.modifier", { name })}</span>
          {isText(name) ? (
            <input
              aria-label={t("effect.modifier", { name })}
              placeholder={t("effect.usual-moves")}
              autocomplete="off"
              spellcheck={false}
              value={String(effect[name] ?? "")}
              onInput={(event) => set({ [name]: event.currentTarget.value || undefined })}
            />
          ) : (
            <ModifierBlank {...props} name={name} />
          )}
        </p>
      ))}
      {places.length > 1 && (
        <p>
          <span aria-hidden="true">{t("effect.place")}</span>
          <WordBlank
            label={t("effect.place")}
            options={places.map((place) => [place.join(), placeText(effects, place)])}
            value={path.join()}
            onChange={(chosen) => onPlace(places.find((place) => place.join() === chosen) ?? path)}
          />
        </p>
      )}
    </div>
  );
}
