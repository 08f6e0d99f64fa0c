import { useId } from "preact/hooks";
import { language, t } from "../../../i18n";
import { classes } from "../../../ui/text";
import type { Chart } from "../api";
import { FigureTable } from "./FigureTable";
import { Plot } from "./Plot";
import { ScoreGrid } from "./ScoreGrid";
import css from "./ChartPanel.module.css";

/** One chart of a report. Every form has its figures in a table: bars are drawn in theirs. */
export function ChartPanel({ chart }: { chart: Chart }) {
  const heading = useId();
  const { id, form, title, note } = chart;
  const isWide = form === "grid" || id === "differences";
  const table = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that is too wide is scrolled with the keyboard
    <section class={css.scroll} tabIndex={0} aria-label={t("lab.title-the-figures", { title })}>
      {form === "grid" ? <ScoreGrid chart={chart} /> : <FigureTable chart={chart} />}
    </section>
  );
  return (
    <figure class={classes("panel", css.root, isWide && css.wide)} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {note && <p class="hint">{note}</p>}
      {form === "columns" || form === "line" ? (
        <>
          <Plot chart={chart} />
          <details>
            <summary class="small" lang={language}>
              {t("lab.the-figures")}
            </summary>
            {table}
          </details>
        </>
      ) : (
        table
      )}
    </figure>
  );
}
