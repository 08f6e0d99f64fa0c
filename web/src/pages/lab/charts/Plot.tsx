import { classes } from "../../../ui/text";
import type { Chart } from "../api";
import { along } from "./axis";
import css from "./Plot.module.css";

/** Columns, or points on a line, with their intervals. Every place is in percent, so the text keeps its size. */
export function Plot({ chart }: { chart: Chart }) {
  const { form, rows, ticks = [], even, heading } = chart;
  const slot = 100 / rows.length;
  const x = (place: number) => `${slot * place}%`;
  const y = (value: number) => `${100 - along(chart, value)}%`;
  const points = rows.flatMap(({ cells: [cell], mark, label }, place) =>
    cell?.games ? [{ ...cell, mark, place, isNumber: /^\d+$/.test(label) }] : [],
  );
  return (
    <div class={css.root} aria-hidden="true">
      <svg role="presentation">
        {ticks.map(({ at, text }) => (
          <g key={at} class={classes(css.tick, at === even && css.tickEven)}>
            <line x2="100%" y1={y(at)} y2={y(at)} />
            <text x="-6" y={y(at)}>
              {text}
            </text>
          </g>
        ))}
        {points.map(({ place, value, low, high, text, mark, isNumber }, index) => {
          const middle = x(place + 0.5);
          // A value such as "0 (no cap)" is no step along the line.
          const next = form === "line" && isNumber && points[index + 1]?.isNumber ? points[index + 1] : undefined;
          return (
            <g key={place}>
              {form === "columns" && (
                <rect x={x(place + 0.06)} y={y(value)} width={x(0.88)} height={`${along(chart, value)}%`} rx="3" />
              )}
              {next && <line class={css.join} x1={middle} y1={y(value)} x2={x(next.place + 0.5)} y2={y(next.value)} />}
              <line class={css.range} x1={middle} x2={middle} y1={y(low)} y2={y(high)} />
              {form === "line" && <circle class={mark ? css.marked : undefined} cx={middle} cy={y(value)} r="5" />}
              {form === "line" && rows.length <= 8 && (
                <text class={css.value} x={middle} y={y(high)} dy="-6">
                  {text}
                </text>
              )}
            </g>
          );
        })}
        {rows.map(({ label }, place) => {
          // A column that holds a range is labelled at its edge, with where the range starts.
          const start = form === "columns" ? /^(\d+)[–+]/.exec(label)?.[1] : undefined;
          return (
            <text key={label} class={css.label} x={x(start ? place : place + 0.5)} y="100%" dy="18">
              {start ?? label.replace(/^0 \((.*)\)$/, "$1")}
              {label.endsWith("%") ? "%" : label.endsWith("+") && "+"}
            </text>
          );
        })}
      </svg>
      <p class="hint">{heading}</p>
    </div>
  );
}
