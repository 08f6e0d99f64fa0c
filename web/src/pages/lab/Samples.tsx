import { useLocation } from "preact-iso/router";
import { inEnglish, t } from "../../i18n";
import { BoardUnder } from "../../kit/rulebook/BoardUnder";
import { holdGame } from "../../kit/table/reviews";
import type { Report, Sample, Side } from "./api";
import { PiecesOf } from "./PiecesOf";
import css from "./Samples.module.css";

/** Who stood better, turn by turn: the more of the strip is light, the better for White. */
function Outlook({ outlook }: { outlook: readonly number[] }) {
  const points = [50, ...outlook].map((white, turn) => `${turn} ${100 - white}`).join("L");
  return (
    <svg class={css.outlook} viewBox={`0 0 ${outlook.length || 1} 100`} preserveAspectRatio="none" aria-hidden="true">
      <path d={`M0 100L${points}V100z`} />
      <line x2={outlook.length} y1="50" y2="50" />
    </svg>
  );
}

function LastBoard({ sample, side }: { sample: Sample; side: Side | undefined }) {
  return side ? (
    <PiecesOf rules={side.rules}>
      <BoardUnder rules={side.rules} board={sample.board} />
    </PiecesOf>
  ) : null;
}

export function Samples({ report: { samples, sides } }: { report: Report }) {
  const { route } = useLocation();
  const open = ({ side, actions, result, summary }: Sample) =>
    route(holdGame({ rules: sides[side]?.rules ?? "", actions, result, ending: summary }));
  return (
    <section class="stack" aria-labelledby="lab-samples">
      <h2 id="lab-samples">{t("lab.sample-games")}</h2>
      <ul class={css.samples} {...inEnglish}>
        {samples.map((sample) => (
          <li key={`${sample.side} ${sample.title}`}>
            <button type="button" class={css.sample} onClick={() => open(sample)}>
              <LastBoard sample={sample} side={sides[sample.side]} />
              <Outlook outlook={sample.outlook} />
              <strong>{sample.title}</strong>
              {sides.length > 1 && <span class="small">{sides[sample.side]?.name}</span>}
              <span class="hint">{sample.summary}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
