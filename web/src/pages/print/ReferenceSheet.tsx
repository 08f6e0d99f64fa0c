import { Fragment } from "preact";
import type { BookEntry, RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { Qr } from "../../kit/shell/Qr";
import { Kicker, Paper, Rule, spare } from "./Paper";
import css from "./ReferenceSheet.module.css";

function levelOf(section: string, entry: BookEntry): number | undefined {
  if (entry.card) return spare.cardTexts;
  return section === "pieces" && !entry.house && entry.piece ? spare.usualMoves : undefined;
}

/** The rules on one page, in the rulebook's own words, with a QR code that leads to all of it. */
export function ReferenceSheet({ book, link }: { book: RuleBook; link: string }) {
  const { sections, notes, changes, game } = book.book;
  return (
    <Paper label={t("print.reference")} book={book}>
      <header class={css.head}>
        <div>
          <Kicker>{t("print.reference")}</Kicker>
          <h2>{book.title}</h2>
          <p>{book.book.summary}</p>
        </div>
        <figure class={css.qr}>
          <figcaption>{t("print.scan-whole-rulebook")}</figcaption>
          <Qr text={link} alt={t("print.qr-code-these")} data-link={link} />
        </figure>
      </header>
      <div class={css.root} data-fit>
        {changes.length > 0 && (
          <div class={css.box} data-spare={spare.changes}>
            <h3>{t("print.what-differs-from", { game })}</h3>
            {changes.map(({ key, text }) => (
              <p key={key}>{text}</p>
            ))}
          </div>
        )}
        {notes && (
          <div class={css.box}>
            <h3>{t("print.table-customs")}</h3>
            <p class={css.notes} dir="auto">
              {notes.replace(/\s*\n\s*/g, notes.split("\n").length > 12 ? " · " : "\n")}
            </p>
          </div>
        )}
        {sections
          .filter(({ id }) => id !== "setup")
          .map(({ id, title, entries }) => (
            <Fragment key={id}>
              <h3>{title}</h3>
              {entries.map((entry) => (
                <Rule key={entry.piece ?? entry.term} entry={entry} level={levelOf(id, entry)} pictured />
              ))}
            </Fragment>
          ))}
      </div>
    </Paper>
  );
}
