import type { Chart } from "../api";
import { games } from "../words";

/** Each row's score against each column, tinted by how far it is from even. */
export function ScoreGrid({ chart }: { chart: Chart }) {
  return (
    <table class="chart-table chart-grid">
      <thead>
        <tr>
          <th scope="col">{chart.heading}</th>
          {chart.columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart.rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map((cell, column) => (
              <td
                key={column}
                class={cell.value > 0.5 ? "chart-ahead" : "chart-behind"}
                style={{ "--heat": `${70 * Math.abs(cell.value - 0.5)}%` }}
              >
                {cell.text}
                <small>{cell.interval}</small>
                {cell.games > 0 && <small>{games(cell.games)}</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
