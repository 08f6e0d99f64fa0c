import { t } from "../../../i18n";
import { classes } from "../../../ui/text";
import type { CardsView } from "../api";
import { entryDetail, entryText } from "./words";
import css from "./Log.module.css";

/** What both players have seen, newest first. */
export function Log({ view }: { view: CardsView }) {
  if (view.log.length === 0) return <p class="muted">{t("companion.nothing-yet")}</p>;
  return (
    <ol class={css.root}>
      {view.log
        .map((entry, place) => (
          <li key={place} class={classes(entry.undone && css.undone)}>
            <span class={css.turn} data-colour={entry.by}>
              {entry.turn}
            </span>
            <span>
              <span>{entryText(view, entry)}</span>{" "}
              <small>{entry.undone ? t("companion.undone") : entryDetail(view, entry)}</small>
            </span>
          </li>
        ))
        .reverse()}
    </ol>
  );
}
