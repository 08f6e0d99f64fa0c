import type { Chart } from "../api";
import { games } from "../words";
import { ChartTable } from "./ChartTable";
import css from "./ScoreGrid.module.css";

/** Each row's score against each column, tinted by how far it is from even. */
export function ScoreGrid({ chart }: { chart: Chart }) {
  return (
    <ChartTable chart={chart} class={css.root}>
      {(cell, column) => (
        <td
          key={column}
          class={cell.value > 0.5 ? css.ahead : css.behind}
          style={{ "--heat": `${70 * Math.abs(cell.value - 0.5)}%` }}
        >
          {cell.text}
          <small>{cell.interval}</small>
          {cell.games > 0 && <small>{games(cell.games)}</small>}
        </td>
      )}
    </ChartTable>
  );
}
