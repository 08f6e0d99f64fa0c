import { t } from "../../i18n";
import { percent } from "../../i18n/formats";
import type { Review } from "./review";
import { eventOf, pathTo } from "./tree";
import { plainText, scoreText } from "./words";
import css from "./Graph.module.css";

/** White's expected score after each decision: the more of it is light, the better for White. It is also a slider. */
export function Graph({ review }: { review: Review }) {
  const { study } = review;
  const { game } = study;
  const judgements = review.judgements.value;
  const last = Math.max(1, game.length - 1);
  const points = game.flatMap((step, x) => {
    const judgement = judgements.get(step);
    return judgement ? [{ x, y: 100 - 100 * judgement.after.expect, fault: judgement.fault }] : [];
  });
  const reach = points.at(-1)?.x ?? 0;
  const curve = `0 ${points[0]?.y ?? 50}${points.map(({ x, y }) => `L${x} ${y.toFixed(1)}`).join("")}`;

  const onGame = pathTo(study.cursor.value).findLast((step, place) => game[place] === step) ?? study.root;
  const [place, event, judgement] = [game.indexOf(onGame), eventOf(onGame), judgements.get(onGame)];
  const name = event ? plainText(event, study.table.view) : t("review.the-start-label");
  const spoken = `${name}${judgement ? `, ${scoreText(judgement.after)}` : ""}`;
  const left = (x: number) => `${(100 * x) / last}%`;

  return (
    <figure class={css.root}>
      <div class={css.plot}>
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          <rect class={css.black} width={reach} height="100" />
          <path class={css.white} d={`M0 100L${curve}V100z`} />
          <path class={css.level} d={`M0 50H${last}`} />
        </svg>
        <span class={css.cursor} style={{ left: left(place) }} />
        {points.map(
          ({ x, y, fault }) =>
            fault && <span key={x} class={css.dot} data-fault={fault} style={{ left: left(x), top: `${y}%` }} />,
        )}
        <input
          type="range"
          aria-label={t("review.evaluation-graph-place")}
          aria-valuetext={spoken}
          min={0}
          max={game.length - 1}
          value={place}
          onInput={(input) => study.go(game[input.currentTarget.valueAsNumber] ?? study.root)}
        />
      </div>
      <figcaption class="hint">
        <span>{name}</span>
        {judgement && <span>{t("review.whites-chances-percent", { percent: percent(judgement.after.expect) })}</span>}
      </figcaption>
    </figure>
  );
}
