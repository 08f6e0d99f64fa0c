import type { RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { list, sentence, sentences } from "../../i18n/formats";
import { usePieces } from "../../kit/board/pieceSet";
import { Card } from "../../kit/cards/Card";
import { cardCounts } from "../../kit/rulebook/draft";
import { RuleDiagram } from "../../kit/rulebook/Rulebook";
import { cardName } from "../../kit/words/names";
import { classes } from "../../ui/text";
import { needs, standIns } from "./contents";
import { Kicker, Paper, Rule } from "./Paper";
import { Cutout, Token } from "./TokenSheets";
import css from "./SetupSheet.module.css";

const byDice = {
  term: t("print.with-a-die"),
  text: t("print.roll-each-pieces"),
};

function Piles({ book: { rules } }: { book: RuleBook }) {
  const cards = cardCounts(rules);
  if (cards.length === 0) return null;
  const starters = cards.filter(({ starting }) => starting > 0);
  return (
    <section>
      <h3>{t("print.sort-the-cards")}</h3>
      <p>
        {sentences(
          t("print.set-aside", {
            cards: list(
              starters.map(({ name, starting }) =>
                t("card.copies", { count: starting, card: cardName({ rules }, name) }),
              ),
            ),
          }),
          !!rules.deck?.market && t("print.market", { market: rules.deck.market }),
        )}
      </p>
      <ul class={css.piles}>
        {cards
          .filter(({ pile }) => pile > 0)
          .map(({ name, card, pile }) => (
            <li key={name}>
              <Card name={name} card={card} wording={rules.deck} />
              <b>× {pile}</b>
            </li>
          ))}
      </ul>
    </section>
  );
}

function Tokens({ tokens }: Pick<RuleBook["book"], "tokens">) {
  const pieces = usePieces();
  if (tokens.length === 0) return null;
  const tiers = tokens.some(({ rank }) => pieces.line(pieces.letterOf(rank)).length > 2);
  return (
    <section>
      <h3>{t("print.keep-tokens-beside")}</h3>
      <p>{t("print.tokens", { tiers: String(tiers) })}</p>
      <ul class={css.piles}>
        {tokens.map(({ rank, total }) => (
          <li key={rank}>
            <Token rank={rank} />
            <b>× {total}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function StandIns({ book }: { book: RuleBook }) {
  const added = standIns(book);
  if (added.length === 0) return null;
  return (
    <section>
      <h3>{t("print.stand-ins")}</h3>
      <ul class={css.standIns}>
        {added.map(({ type, spare }) => (
          <li key={type.name}>
            <Cutout piece={type.letter} />
            <p>
              <b>{sentence(type.title)}</b> {spare ? t("print.stand-in", { spare }) : t("print.no-stand-in")}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The kit's first page: what you need, and how to set it all up. */
export function SetupSheet({ book, cutouts }: { book: RuleBook; cutouts: boolean }) {
  const setup = book.book.sections.find(({ id }) => id === "setup")?.entries ?? [];
  const diagram = setup.find((entry) => entry.diagram)?.diagram;
  return (
    <Paper label={t("print.what-you-need")} book={book}>
      <div class={css.root} data-fit>
        <header>
          <Kicker>{t("print.houserook-print-play")}</Kicker>
          <h2>{book.title}</h2>
          <p class={css.summary}>{book.book.summary}</p>
        </header>
        <div class={css.pair}>
          <section>
            <h3>{t("print.what-you-need-label")}</h3>
            <ul class={css.needs}>
              {needs(book).map((need) => (
                <li key={need}>{need}</li>
              ))}
            </ul>
          </section>
          {cutouts && (
            <section>
              <h3>{t("print.making-the-kit")}</h3>
              <p>{sentences(t("print.print-at-actual"), book.rules.deck && t("print.cards-on-thin"))}</p>
              <p class={css.ruler}>{t("print.at-actual-size")}</p>
            </section>
          )}
        </div>
        {book.rules.chess.fog && (
          <section>
            <h3>{t("print.fog-title")}</h3>
            <p>{t("print.fog")}</p>
          </section>
        )}
        <div class={classes(css.pair, css.start)}>
          <section>
            <h3>{t("print.setting-up")}</h3>
            {setup.map((entry) => (
              <Rule key={entry.term} entry={entry} />
            ))}
            {book.rules.chess.start === "chess960" && <Rule entry={byDice} />}
          </section>
          {diagram && <RuleDiagram diagram={diagram} />}
        </div>
        <StandIns book={book} />
        <Piles book={book} />
        <Tokens tokens={book.book.tokens} />
      </div>
    </Paper>
  );
}
