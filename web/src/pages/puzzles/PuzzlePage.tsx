import { ArrowRight, Lightbulb, Microscope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { describeRules } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Pending } from "../../kit/shell/Page";
import { ActionBar } from "../../kit/table/ActionBar";
import { ActionRow } from "../../kit/table/ActionRow";
import { Hand } from "../../kit/table/deck/Hand";
import { useKeys } from "../../kit/table/keys";
import { PromptBox, type Tone } from "../../kit/table/PromptBox";
import { analysisPath } from "../../kit/table/reviews";
import { StudyLayout } from "../../kit/table/StudyLayout";
import { StudyPanel } from "../../kit/table/StudyPanel";
import { formsOf } from "../../kit/table/state/choices";
import { compact } from "../../kit/table/state/layout";
import { adviceText } from "../../kit/table/words/events";
import { games } from "../../kit/words/games";
import { Button, LinkButton } from "../../ui/Button";
import { capital } from "../../ui/text";
import { PuzzleAttempt } from "./attempt";
import { Progress, PuzzleGrid } from "./PuzzleGrid";
import {
  loadPuzzles,
  nextNumber,
  type Puzzle,
  type PuzzleGame,
  puzzleGames,
  puzzlePath,
  solverOf,
  task,
} from "./progress";
import css from "./PuzzlePage.module.css";

interface Opened {
  game: PuzzleGame;
  puzzles: Puzzle[];
  number: number;
  attempt: PuzzleAttempt;
}

async function open(name: string, asked: string | undefined, signal: AbortSignal): Promise<Opened> {
  const game = puzzleGames.find((known) => known === name);
  if (!game) throw new Error("there are puzzles for Chess, Advanced Chess and Deck Chess");
  const puzzles = await loadPuzzles(game);
  const number = asked ? Number(asked) : nextNumber(puzzles);
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(`the puzzles are numbered from 1 to ${puzzles.length}`);
  return { game, puzzles, number, attempt: await PuzzleAttempt.open(game, puzzle, signal) };
}

function words({ game, attempt }: Opened): [tone: Tone, title: string, text: string] {
  const { puzzle, answer, table } = attempt;
  const [state, hints, goal] = [attempt.state.value, attempt.hints, task(game, puzzle.length)];
  if (state === "solved") return ["over", "Checkmate!", "You found the only way."];
  if (state === "wrong") return ["alarm", "Not that one", `It doesn't force ${goal.toLowerCase()}. Try again.`];
  if (answer && hints > 1) return ["yours", goal, adviceText(answer, table.view)];
  if (answer && hints > 0) return ["yours", goal, `Look at the piece on ${answer.from ?? answer.to}.`];
  if (state === "right") return ["yours", "That's it", "Keep going."];
  const how =
    game === "deck"
      ? "Win with this hand alone. Pawn and Knight cards give their action back."
      : "Win against any defence.";
  return ["yours", goal, `${capital(solverOf(puzzle))} to play. ${how}`];
}

function Buttons({ game, puzzles, number, attempt }: Opened) {
  const { table, start, puzzle } = attempt;
  const solved = attempt.state.value === "solved";
  // Asked for only once it is solved, since the analysis board gives the answer away.
  const { value: sheet } = useLoad(String(solved), async () => (solved ? describeRules(start.view.rules) : undefined));
  if (formsOf(table.options, table.selection.value.card).length > 0)
    return <ActionBar table={table} layout={compact} />;
  return (
    <ActionRow>
      {sheet && (
        <LinkButton
          icon={Microscope}
          href={analysisPath(sheet.code, [...start.rolled, ...puzzle.solution], undefined, table.bottom)}
        >
          Analyse
        </LinkButton>
      )}
      {!solved && (
        <Button icon={Lightbulb} disabled={!attempt.answer || attempt.hints > 1} onClick={() => attempt.hint()}>
          {attempt.hints > 0 ? "Show the move" : "Hint"}
        </Button>
      )}
      <LinkButton
        variant={solved ? "primary" : "plain"}
        icon={ArrowRight}
        href={puzzlePath(game, nextNumber(puzzles, number))}
      >
        {solved ? "Next puzzle" : "Skip"}
      </LinkButton>
    </ActionRow>
  );
}

function Solving(opened: Opened) {
  const { game, puzzles, number, attempt } = opened;
  const { table, answer } = attempt;
  const { cards } = table.view;
  const [tone, title, text] = words(opened);
  const [hints, from] = [attempt.hints, answer?.from ?? answer?.to];
  useEffect(() => () => table.close(), [table]);
  useKeys(table);

  return (
    <StudyLayout
      title={`Puzzle ${number} · ${games[game].name}`}
      class={css.root}
      table={table}
      ready={table.options.length > 0}
      arrows={from && hints > 0 ? [{ from, to: (hints > 1 && answer?.to) || from, tone: "hint" }] : []}
      status={
        <PromptBox id="puzzle-task" class={css.task} tone={tone} title={title}>
          {text}
        </PromptBox>
      }
      hands={
        cards && (
          <div class={css.hand}>
            <Hand table={table} cards={cards} />
          </div>
        )
      }
      actions={<Buttons {...opened} />}
    >
      <StudyPanel class={css.list}>
        <header>
          <h1 aria-describedby="puzzle-task">Puzzle {number}</h1>
          <a class="small" href="/puzzles">
            {games[game].name} puzzles
          </a>
        </header>
        <Progress puzzles={puzzles} />
        <PuzzleGrid game={game} puzzles={puzzles} current={number} />
        {game === "advanced" && <AdvancedCredit short />}
      </StudyPanel>
    </StudyLayout>
  );
}

export default function PuzzlePage() {
  const { game = "", number } = useRoute().params;
  const { route } = useLocation();
  const { value, ...load } = useLoad(`${game} ${number}`, (signal) => open(game, number, signal));
  useEffect(() => {
    if (value && !number) route(puzzlePath(value.game, value.number), true);
  }, [value]);
  if (value && number) return <Solving key={value.attempt.puzzle.id} {...value} />;
  return (
    <Pending title="Puzzle" failed="This puzzle can't be opened" load={load}>
      Setting up the board…
    </Pending>
  );
}
