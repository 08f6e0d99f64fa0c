import "./puzzles.css";
import { howSolved, type Puzzle, type PuzzleGame, puzzlePath, task } from "./progress";

const spoken = { alone: ", solved", helped: ", solved with help" };

export function Progress({ puzzles }: { puzzles: readonly Puzzle[] }) {
  const solved = puzzles.filter(howSolved).length;
  return (
    <label class="puzzle-progress small muted">
      <progress value={solved} max={puzzles.length} />
      {solved} of {puzzles.length} solved
    </label>
  );
}

/** Every puzzle of a game by its length, and how each was solved. */
export function PuzzleGrid({
  game,
  puzzles,
  current,
}: {
  game: PuzzleGame;
  puzzles: readonly Puzzle[];
  current: number;
}) {
  return [...new Set(puzzles.map(({ length }) => length))].map((length) => (
    <nav key={length} class="puzzle-grid" aria-label={task(game, length)}>
      <h2>{task(game, length)}</h2>
      {puzzles.map((puzzle, place) => {
        const how = howSolved(puzzle);
        return (
          puzzle.length === length && (
            <a
              key={puzzle.id}
              href={puzzlePath(game, place + 1)}
              class={how && `puzzle-${how}`}
              aria-label={`Puzzle ${place + 1}${how ? spoken[how] : ""}`}
              aria-current={place + 1 === current ? "page" : undefined}
            >
              {place + 1}
            </a>
          )
        );
      })}
    </nav>
  ));
}
