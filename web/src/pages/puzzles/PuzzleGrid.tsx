import { t } from "../../i18n";
import { howSolved, type Puzzle, type PuzzleGame, puzzlePath, task } from "./progress";
import css from "./PuzzleGrid.module.css";

const tally = (puzzles: readonly Puzzle[]) =>
  t("puzzles.solved", { solved: puzzles.filter(howSolved).length, all: puzzles.length });

export function Progress({ puzzles }: { puzzles: readonly Puzzle[] }) {
  return (
    <label class={css.progress}>
      <progress value={puzzles.filter(howSolved).length} max={puzzles.length} />
      {tally(puzzles)}
    </label>
  );
}

/** Every puzzle of a game by its length, and how each was solved. */
export function PuzzleGrid({ game, puzzles, current }: { game: PuzzleGame; puzzles: Puzzle[]; current: number }) {
  return [...new Set(puzzles.map(({ length }) => length))].map((length) => (
    <details key={length} class={css.group}>
      <summary>
        {task(game, length)} <span class="hint">{tally(puzzles.filter((puzzle) => puzzle.length === length))}</span>
      </summary>
      <div class={css.root}>
        {puzzles.map((puzzle, place) => {
          const how = howSolved(puzzle);
          return (
            puzzle.length === length && (
              <a
                key={puzzle.id}
                href={puzzlePath(game, place + 1)}
                data-solved={how}
                aria-label={t("puzzles.link", { number: place + 1, how })}
                aria-current={place + 1 === current ? "page" : undefined}
              >
                {place + 1}
              </a>
            )
          );
        })}
      </div>
    </details>
  ));
}
