import type { BookDiagram, BookEntry, RuleBook, RuleSet } from "../../api/rules";
import { t } from "../../i18n";
import { classes } from "../../ui/text";
import { Diagram, type Mark } from "../board/Diagram";
import { parseBoard } from "../board/position";
import { Card } from "../cards/Card";
import { WithGuides } from "../cards/guides";
import { AdvancedCredit } from "../shell/Credit";
import { own } from "./draft";
import css from "./Rulebook.module.css";

/** A rule's picture: dots where the piece may go, and rings where it may capture. */
export function RuleDiagram({ diagram }: { diagram: BookDiagram }) {
  const { board, crop, moves, captures, check, hill } = diagram;
  const marks: Record<string, Mark> = {};
  for (const square of moves ?? []) marks[square] = parseBoard(board).has(square) ? "choice" : "move";
  for (const square of captures ?? []) marks[square] = "capture";
  const [corner, opposite] = crop ?? [];
  return (
    <Diagram
      board={board}
      label={crop || diagram.from || diagram.fog ? undefined : t("rules.the-start-position")}
      crop={corner && opposite ? [corner, opposite] : undefined}
      coordinates={!crop && !diagram.from}
      marks={marks}
      check={check}
      hill={diagram.hill_squares ?? !!hill}
      holes={diagram.holes}
      finish={!!diagram.finish}
      fog={diagram.fog ?? undefined}
      doomed={diagram.blast ?? undefined}
    />
  );
}

function Entry({ entry, rules }: { entry: BookEntry; rules: RuleSet }) {
  const { term, text, house, diagram } = entry;
  const card = own(rules.deck?.cards, entry.card ?? "");
  return (
    <div class={classes(css.entry, !!entry.piece && css.piece, diagram && !diagram.crop && !diagram.from && css.board)}>
      <div>
        <h3>
          {term} {house && <span class="tag">{t("rules.house-rule")}</span>}
        </h3>
        <p>{text}</p>
      </div>
      {diagram && (
        <figure>
          <RuleDiagram diagram={diagram} />
        </figure>
      )}
      {card && (
        <figure aria-hidden="true">
          <Card name={entry.card ?? ""} card={card} wording={rules.deck} />
        </figure>
      )}
    </div>
  );
}

/** The whole game under one rule set, in words and diagrams. */
export function Rulebook({ sheet }: { sheet: RuleBook }) {
  const { book, rules } = sheet;
  return (
    <WithGuides of={sheet}>
      {book.sections.map(({ id, title, entries }) => (
        <section key={id} id={id} class={css.chapter}>
          <h2>{title}</h2>
          {entries.map((entry) => (
            <Entry key={entry.piece ?? entry.term} entry={entry} rules={rules} />
          ))}
        </section>
      ))}
      {book.credit && <AdvancedCredit />}
    </WithGuides>
  );
}
