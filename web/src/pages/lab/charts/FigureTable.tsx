import type { Cell, Chart } from "../api";
import { games } from "../words";
import { along } from "./axis";

/** A bar with its interval. A score is a dot instead, since what counts is its side of the middle. */
function Bar({ chart, cell }: { chart: Chart; cell: Cell }) {
  const at = (value: number) => `${along(chart, value)}%`;
  return (
    <div class="chart-track" aria-hidden="true">
      {chart.even ? <i class="chart-even" /> : <i class="chart-bar" style={{ width: at(cell.value) }} />}
      <i class="chart-whisker" style={{ left: at(cell.low), width: at(cell.high - cell.low) }} />
      {chart.even && <i class="chart-dot" style={{ left: at(cell.value) }} />}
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
    <table class="chart-table">
      <thead>
        <tr>
          <th scope="col">{chart.heading}</th>
          {chart.columns.map((name, column) => (
            <th key={name} scope="col">
              {name}
              {common[column] && <small>{games(common[column])}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart.rows.map(({ label, mark, cells }) => (
          <tr key={label}>
            <th scope="row">
              {label}{" "}
              {mark && (
                <mark class="tag" data-mark={mark}>
                  {mark}
                </mark>
              )}
            </th>
            {cells.map((cell, column) => (
              <td key={column} class={hasBars && column === 0 ? "chart-drawn" : undefined}>
                <div>
                  {hasBars && column === 0 && cell.games > 0 && <Bar chart={chart} cell={cell} />}
                  <p>
                    {cell.text}
                    <small>{cell.interval}</small>
                    {cell.games > 0 && cell.games !== common[column] && <small>{games(cell.games)}</small>}
                  </p>
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
