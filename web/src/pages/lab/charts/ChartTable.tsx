import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/text";
import type { Cell, Chart } from "../api";
import { games } from "../words";
import css from "./ChartTable.module.css";

interface ChartTableProps {
  chart: Chart;
  /** The games behind each column's figures, where its heading gives them. */
  columnGames?: (number | undefined)[];
  class?: string;
  /** Draws a `td`. */
  children: (cell: Cell, column: number) => ComponentChildren;
}

export function ChartTable({ chart, columnGames = [], class: extra, children }: ChartTableProps) {
  return (
    <table class={classes(css.root, extra)}>
      <thead>
        <tr>
          <th scope="col">{chart.heading}</th>
          {chart.columns.map((name, column) => (
            <th key={name} scope="col">
              {name}
              {columnGames[column] && <small>{games(columnGames[column])}</small>}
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
            {cells.map(children)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
