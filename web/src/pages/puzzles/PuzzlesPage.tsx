import { useLoad } from "../../api/useLoad";
import { Diagram } from "../../kit/board/Diagram";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Page, Pending } from "../../kit/shell/Page";
import { games } from "../../kit/words/games";
import { LinkButton } from "../../ui/Button";
import { Progress } from "./PuzzleGrid";
import {
  howSolved,
  loadPuzzles,
  nextNumber,
  type Puzzle,
  type PuzzleGame,
  puzzleGames,
  puzzlePath,
  solverOf,
  task,
} from "./progress";
import css from "./PuzzlesPage.module.css";

const pitches: Record<PuzzleGame, string> = {
  chess: "Force checkmate in one, two or three moves.",
  advanced: "The same, with a piece that has earned a rank at the heart of it.",
  deck: "Chain the cards in your hand to give checkmate in a single turn.",
};

function GameTile({ game, puzzles }: { game: PuzzleGame; puzzles: Puzzle[] }) {
  const number = nextNumber(puzzles);
  const next = puzzles[number - 1];
  return (
    <li class={css.tile}>
      {next && <Diagram board={next.fen} bottom={solverOf(next)} />}
      <div class="stack">
        <h2>{games[game].name}</h2>
        <p class="muted">{pitches[game]}</p>
        <Progress puzzles={puzzles} />
        {next && (
          <LinkButton variant="primary" href={puzzlePath(game, number)}>
            {puzzles.some(howSolved) ? "Go on" : "Start"}: {task(game, next.length).toLowerCase()}
          </LinkButton>
        )}
      </div>
    </li>
  );
}

export default function PuzzlesPage() {
  const { value: sets, ...load } = useLoad("", () => Promise.all(puzzleGames.map(loadPuzzles)));
  if (!sets) return <Pending title="Puzzles" failed="The puzzles couldn't be fetched" load={load} />;
  return (
    <Page title="Puzzles" class="stack">
      <h1>Puzzles</h1>
      <p class="muted">
        Each comes from a game that the computer played, and has exactly one solution. This browser remembers which you
        have solved.
      </p>
      <ul class={css.tiles}>
        {puzzleGames.map((game, place) => (
          <GameTile key={game} game={game} puzzles={sets[place] ?? []} />
        ))}
      </ul>
      <AdvancedCredit short />
    </Page>
  );
}
