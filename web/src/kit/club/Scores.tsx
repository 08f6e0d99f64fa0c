import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { classes } from "../../ui/text";
import css from "./Scores.module.css";

export interface ScoreLine {
  key: number;
  rank: number;
  name: ComponentChildren;
  /** One for each column. */
  figures: ComponentChildren[];
  own: boolean;
}

interface ScoresProps {
  label: string;
  /** The first is what the table is ranked by. A narrow table has the short headings. */
  columns: { title: string; short?: string }[];
  lines: ScoreLine[];
}

/** People in order, with their figures. */
export function Scores({ label, columns, lines }: ScoresProps) {
  return (
    <div class={css.root}>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{t("tournaments.rank")}</span>
            </th>
            <th scope="col" class={css.name}>
              {t("tournaments.player")}
            </th>
            {columns.map(({ title, short }) => (
              <th key={title} scope="col">
                <span class={classes(short && css.long)}>{title}</span>
                {short && (
                  <abbr class={css.short} title={title}>
                    {short}
                  </abbr>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ key, rank, name, figures, own }) => (
            <tr key={key} aria-current={own || undefined}>
              <td>{rank}</td>
              <th scope="row" class={css.name}>
                {name}
              </th>
              {figures.map((figure, column) => (
                <td key={column} class={classes(column === 0 && css.score)}>
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
