import { ArrowRight, Lightbulb, Microscope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { describeRules } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { sentences } from "../../i18n/formats";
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
import { PuzzleAttempt } from "./attempt";
import { Progress, PuzzleGrid } from "./PuzzleGrid";
import {
  aimOf,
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
  if (!game) throw new Error(t("puzzles.there-puzzles-chess"));
  const puzzles = await loadPuzzles(game);
  const number = asked ? Number(asked) : nextNumber(puzzles);
  const puzzle = puzzles[number - 1];
  if (!puzzle) throw new Error(t("puzzles.puzzles-numbered-from", { count: puzzles.length }));
  return { game, puzzles, number, attempt: await PuzzleAttempt.open(game, puzzle, signal) };
}

function words({ game, attempt }: Opened): [tone: Tone, title: string, text: string] {
  const { puzzle, answer, table } = attempt;
  const [state, hints, goal] = [attempt.state.value, attempt.hints, task(game, puzzle.length)];
  const aim = aimOf(game, puzzle.length);
  if (state === "solved") return ["over", t("puzzles.checkmate"), t("puzzles.you-found-only")];
  if (state === "wrong") return ["alarm", t("puzzles.not-that-one"), t("puzzles.doesnt-force-aim", { aim })];
  if (answer && hints > 1) return ["yours", goal, adviceText(answer, table.view)];
  if (answer && hints > 0) return ["yours", goal, t("puzzles.look-at-piece", { from: answer.from ?? answer.to })];
  if (state === "right") return ["yours", t("puzzles.thats-it"), t("puzzles.keep-going")];
  const how = game === "deck" ? t("puzzles.win-with-hand") : t("puzzles.win-against-any");
  return ["yours", goal, sentences(t("puzzles.to-play", { colour: solverOf(puzzle) }), how)];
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
          {t("puzzles.analyse")}
        </LinkButton>
      )}
      {!solved && (
        <Button icon={Lightbulb} disabled={!attempt.answer || attempt.hints > 1} onClick={() => attempt.hint()}>
          {attempt.hints > 0 ? t("puzzles.show-the-move") : t("puzzles.hint")}
        </Button>
      )}
      <LinkButton
        variant={solved ? "primary" : "plain"}
        icon={ArrowRight}
        href={puzzlePath(game, nextNumber(puzzles, number))}
      >
        {solved ? t("puzzles.next-puzzle") : t("puzzles.skip")}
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
      title={t("puzzles.puzzle-number-name", { number, name: games[game].name })}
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
          <h1 aria-describedby="puzzle-task">{t("puzzles.puzzle-number", { number })}</h1>
          <a class="small" href="/puzzles">
            {t("puzzles.name-puzzles", { name: games[game].name })}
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
    <Pending title={t("puzzles.puzzle")} failed={t("puzzles.puzzle-cant-opened")} load={load}>
      {t("puzzles.setting-up-board")}
    </Pending>
  );
}
