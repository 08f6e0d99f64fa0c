import "./pages.css";
import { Fragment } from "preact";
import { type BookEntry, qrImage, type RuleBook } from "../../api/rules";
import { RuleDiagram } from "../../kit/rulebook/Rulebook";
import { classes } from "../../ui/text";
import { artworkCredit, Sheet } from "./Sheet";

export function Credits({ book }: { book: RuleBook }) {
  return (
    <footer class="paper-credits">
      {book.book.credit} {artworkCredit}
    </footer>
  );
}

/** The order in which parts give way, where a page can't hold them all. Each is known to a chess player, or printed elsewhere. */
const spare = { usualMoves: 1, cardTexts: 2, changes: 3, diagrams: 4 };

export function Rule({ entry, level, pictured }: { entry: BookEntry; level?: number; pictured?: boolean }) {
  const { term, text, house, diagram } = entry;
  return (
    <div class={classes("paper-rule", house && "paper-house")} data-spare={level}>
      {pictured && diagram && (
        <figure data-spare={spare.diagrams}>
          <RuleDiagram diagram={diagram} />
        </figure>
      )}
      <b>{term}.</b> {house && <span class="paper-tag">house rule</span>} {text}
    </div>
  );
}

function levelOf(section: string, entry: BookEntry): number | undefined {
  if (entry.card) return spare.cardTexts;
  return section === "pieces" && !entry.house && !["En passant", "Castling"].includes(entry.term)
    ? spare.usualMoves
    : undefined;
}

/** The rules on one page, in the rulebook's own words, with a QR code that leads to all of it. */
export function ReferenceSheet({ book, link }: { book: RuleBook; link: string }) {
  const { sections, notes, changes, game } = book.book;
  return (
    <Sheet label="Reference" class="paper">
      <header class="paper-head">
        <div>
          <p class="paper-kicker">Reference</p>
          <h2>{book.title}</h2>
          <p>{book.summary}</p>
        </div>
        <figure class="paper-qr">
          <figcaption>Scan for the whole rulebook, a clock, and play online.</figcaption>
          <img src={qrImage(link)} alt="QR code for these rules" data-link={link} />
        </figure>
      </header>
      <div class="paper-fit paper-reference" data-fit>
        {changes.length > 0 && (
          <div class="paper-box" data-spare={spare.changes}>
            <h3>What differs from {game}</h3>
            {changes.map(({ key, text }) => (
              <p key={key}>{text}</p>
            ))}
          </div>
        )}
        {notes && (
          <div class="paper-box">
            <h3>Table customs</h3>
            <p class="paper-notes">{notes.replace(/\s*\n\s*/g, notes.split("\n").length > 12 ? " · " : "\n")}</p>
          </div>
        )}
        {sections
          .filter(({ id }) => id !== "setup")
          .map(({ id, title, entries }) => (
            <Fragment key={id}>
              <h3>{title}</h3>
              {entries.map((entry) => (
                <Rule key={entry.term} entry={entry} level={levelOf(id, entry)} pictured />
              ))}
            </Fragment>
          ))}
      </div>
      <Credits book={book} />
    </Sheet>
  );
}
