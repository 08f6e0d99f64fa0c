import type { ComponentChildren } from "preact";
import type { RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { hasEffects } from "../../kit/cards/effects";
import { classes } from "../../ui/text";
import css from "./Sheet.module.css";

export const artworkCredit = t("print.pieces-credit");

/** For a kit whose pieces or cards have pictures beyond the six. */
export function artworkCreditOf({ pieces, rules }: RuleBook): string {
  const cards = Object.values(rules.deck?.cards ?? {});
  const pictured = [...pieces, ...cards].some(({ picture }) => picture) || cards.some(hasEffects);
  return pictured ? `${artworkCredit} ${t("print.figures-credit")}` : artworkCredit;
}

interface SheetProps {
  /** Its name in the preview. */
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** One side of one piece of paper. */
export function Sheet({ label, class: extra, children }: SheetProps) {
  return (
    <section class={css.leaf} aria-label={label}>
      <div class={classes(css.root, extra)}>{children}</div>
    </section>
  );
}

interface Grid {
  columns: number;
  rows: number;
  /** Of one cell, in millimetres. */
  width: number;
  height: number;
}

/** Marks outside the grid for a ruler, and a cross at every corner: those outlast the first cuts, and a printer's margins. */
function cutMarks({ columns, width, height }: Grid, rows: number): string {
  const [gap, length, arm] = [1, 4, 1.5];
  const xs = Array.from({ length: columns + 1 }, (_, n) => n * width);
  const ys = Array.from({ length: rows + 1 }, (_, n) => n * height);
  return [
    ...xs.map((x) => `M${x} ${-gap}v${-length}M${x} ${rows * height + gap}v${length}`),
    ...ys.map((y) => `M${-gap} ${y}h${-length}M${columns * width + gap} ${y}h${length}`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`)),
  ].join("");
}

interface CutSheetProps {
  label: string;
  grid: Grid;
  /** Small print for the margin, which is cut away. */
  margin?: string;
  /** The other side of the sheet before it, so mirrored and without marks. */
  back?: boolean;
  children: ComponentChildren[];
}

/** Things to cut out, edge to edge in the middle of the paper, so that one cut serves two of them. */
export function CutSheet({ label, grid, margin, back, children }: CutSheetProps) {
  const [width, height] = [grid.columns * grid.width, grid.rows * grid.height];
  const style = {
    "--cell-width": `${grid.width}mm`,
    "--cell-height": `${grid.height}mm`,
    "--columns": grid.columns,
    "--rows": grid.rows,
  };
  return (
    <Sheet label={label} class={css.cut}>
      <div class={classes(css.grid, back && css.back, grid.rows > 3 && css.fine)} style={style}>
        {children}
        {!back && (
          <svg class={css.marks} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <path d={cutMarks(grid, Math.ceil(children.length / grid.columns))} />
          </svg>
        )}
        {!back && <p class={css.margin}>{label}</p>}
        {margin && <p class={classes(css.margin, css.credit)}>{margin}</p>}
      </div>
    </Sheet>
  );
}
