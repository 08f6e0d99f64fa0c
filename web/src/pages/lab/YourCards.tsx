import { inEnglish, t } from "../../i18n";
import { Card } from "../../kit/cards/Card";
import { titleOf } from "../../kit/cards/effects";
import { changedCards } from "../../kit/rulebook/draft";
import type { Report } from "./api";
import { PiecesOf } from "./PiecesOf";
import css from "./YourCards.module.css";

/** The charts to quote where a report has measured its cards by cause. */
const byCause = ["worth", "worth-cost", "worth-gift", "bought"];

/** A card's first figure in each chart that has a row for it, or for the plan of buying it first. */
function figuresOf({ charts }: Report, names: string[]) {
  const labels = names.flatMap((name) => [name.toLowerCase(), `${name.toLowerCase()} first`]);
  const shown = charts.some(({ id }) => id === "worth") ? charts.filter(({ id }) => byCause.includes(id)) : charts;
  return shown.flatMap(({ id, form, rows, title, columns }) => {
    const row = rows.find(({ label }) => labels.includes(label.toLowerCase().replace(/, now \d+$/, "")));
    const cell = row?.cells[0];
    const fits = form === "bars" || byCause.includes(id);
    return fits && cell?.games ? [{ title, column: columns[0], cell, mark: row?.mark }] : [];
  });
}

/** What a report says of the cards that its rules add or change, gathered from the charts below. */
export function YourCards({ report }: { report: Report }) {
  const [side, other] = report.sides;
  if (!side || other) return null;
  const measured = (name: string) => report.worths?.some((worth) => worth.kind === "card" && worth.name === name);
  const cards = changedCards(side).filter(([name]) => measured(name) ?? true);
  return cards.map(([name, card]) => {
    const figures = figuresOf(report, [name, card.title || name.replaceAll("-", " ")]);
    return (
      figures.length > 0 && (
        <section key={name} class={css.root}>
          <h2>{t("lab.the-title-card", { title: titleOf(name, card) })}</h2>
          <PiecesOf rules={side.rules}>
            <Card name={name} card={card} wording={side.rules.deck} />
          </PiecesOf>
          <dl {...inEnglish}>
            {figures.map(({ title, column, cell, mark }) => (
              <div key={title}>
                <dt class="small">{column}</dt>
                <dd>
                  <strong>{cell.text}</strong> <span class="hint">{cell.interval}</span>{" "}
                  {mark && <mark class="tag">{mark}</mark>}
                  <span class="hint">{t("lab.from-title", { title })}</span>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      )
    );
  });
}
