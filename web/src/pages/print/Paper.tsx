import type { RenderableProps } from "preact";
import type { BookEntry, RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { sentence } from "../../i18n/formats";
import { RuleDiagram } from "../../kit/rulebook/Rulebook";
import { classes } from "../../ui/text";
import { artworkCreditOf, Sheet } from "./Sheet";
import css from "./Paper.module.css";

/** A page of words, with the credits at its foot. */
export function Paper({ label, book, children }: RenderableProps<{ label: string; book: RuleBook }>) {
  return (
    <Sheet label={label} class={css.root}>
      {children}
      <footer class={css.credits}>
        {book.book.credit} {artworkCreditOf(book)}
      </footer>
    </Sheet>
  );
}

/** The line over a page's title. */
export const Kicker = ({ children }: { children: string }) => <p class={css.kicker}>{children}</p>;

/** The order in which parts give way, where a page can't hold them all. Each is known to a chess player, or printed elsewhere. */
export const spare = { usualMoves: 1, cardTexts: 2, changes: 3, diagrams: 4 };

export function Rule({ entry, level, pictured }: { entry: BookEntry; level?: number; pictured?: boolean }) {
  const { term, text, house, diagram } = entry;
  return (
    <div class={classes(css.rule, house && css.house)} data-spare={level}>
      {pictured && diagram && (
        <figure data-spare={spare.diagrams}>
          <RuleDiagram diagram={diagram} />
        </figure>
      )}
      <b>{sentence(term)}</b> {house && <span class={css.tag}>{t("print.house-rule")}</span>} {text}
    </div>
  );
}
