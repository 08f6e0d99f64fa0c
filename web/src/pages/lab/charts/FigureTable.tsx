import type { Cell, Chart } from "../api";
import { games } from "../words";
import { along } from "./axis";
import { ChartTable } from "./ChartTable";
import css from "./FigureTable.module.css";

/** A bar with its interval. A score is a dot instead, since what counts is its side of the middle. */
function Bar({ chart, cell }: { chart: Chart; cell: Cell }) {
  const at = (value: number) => `${along(chart, value)}%`;
  return (
    <div class={css.track} aria-hidden="true">
      {chart.even ? <i class={css.even} /> : <i class={css.bar} style={{ width: at(cell.value) }} />}
      <i class={css.whisker} style={{ left: at(cell.low), width: at(cell.high - cell.low) }} />
      {chart.even && <i class={css.dot} style={{ left: at(cell.value) }} />}
    </div>
  );
}

/** The games behind most figures of a column, which its heading then gives for them. */
function commonGames({ rows }: Chart, column: number): number | undefined {
  const counts = rows.map(({ cells }) => cells[column]?.games).filter(Boolean);
  return counts.find((count) => 2 * counts.filter((other) => other === count).length > counts.length);
}

export function FigureTable({ chart }: { chart: Chart }) {
  const hasBars = chart.form === "bars";
  const common = chart.columns.map((_, column) => commonGames(chart, column));
  return (
    <ChartTable chart={chart} columnGames={common}>
      {(cell, column) => (
        <td key={column} class={hasBars && column === 0 ? css.drawn : undefined}>
          <div>
            {hasBars && column === 0 && cell.games > 0 && <Bar chart={chart} cell={cell} />}
            <p>
              {cell.text}
              <small>{cell.interval}</small>
              {cell.games > 0 && cell.games !== common[column] && <small>{games(cell.games)}</small>}
            </p>
          </div>
        </td>
      )}
    </ChartTable>
  );
}
