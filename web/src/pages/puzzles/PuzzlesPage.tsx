import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Diagram } from "../../kit/board/Diagram";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Page, Pending } from "../../kit/shell/Page";
import { games } from "../../kit/words/games";
import { LinkButton } from "../../ui/Button";
import { Progress } from "./PuzzleGrid";
import {
  aimOf,
  howSolved,
  loadPuzzles,
  nextNumber,
  type Puzzle,
  type PuzzleGame,
  puzzleGames,
  puzzlePath,
  solverOf,
} from "./progress";
import css from "./PuzzlesPage.module.css";

const pitches: Record<PuzzleGame, string> = {
  chess: t("puzzles.force-checkmate-in"),
  advanced: t("puzzles.same-with-piece"),
  deck: t("puzzles.chain-cards-in"),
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
            {t("puzzles.begin", { begun: puzzles.some(howSolved), aim: aimOf(game, next.length) })}
          </LinkButton>
        )}
      </div>
    </li>
  );
}

export default function PuzzlesPage() {
  const { value: sets, ...load } = useLoad("", () => Promise.all(puzzleGames.map(loadPuzzles)));
  if (!sets) return <Pending title={t("puzzles.puzzles")} failed={t("puzzles.puzzles-couldnt-fetched")} load={load} />;
  return (
    <Page title={t("puzzles.puzzles")} class="stack">
      <h1>{t("puzzles.puzzles")}</h1>
      <p class="muted">{t("puzzles.each-comes-from")}</p>
      <ul class={css.tiles}>
        {puzzleGames.map((game, place) => (
          <GameTile key={game} game={game} puzzles={sets[place] ?? []} />
        ))}
      </ul>
      <AdvancedCredit short />
    </Page>
  );
}
