import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { openGame } from "../../api/openGame";
import { exportGame, type PgnEntry, readGame } from "../../api/pgn";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Pending } from "../../kit/shell/Page";
import { type Finished, fragment, heldGame, readFragment, reviewPath } from "../../kit/table/reviews";
import { reasonText } from "../../kit/words/ending";
import { gameName, playerName } from "../../kit/words/names";
import { toastError } from "../../ui/toast";
import { downloadStudy } from "./download";
import { Review } from "./review";
import { StudyScreen } from "./StudyScreen";
import { Summary } from "./Summary";
import { Study } from "./study";
import { pathTo, playable, recordAt } from "./tree";
import { useAddress } from "./useAddress";
import { Verdict } from "./Verdict";

async function playedGame(id: string): Promise<Finished> {
  const { view } = await openGame(id);
  if (view.status !== "over") throw new Error(t("review.still-being-played"));
  if (view.read_only) throw new Error(t("review.no-longer-replays"));
  return {
    rules: view.rules,
    actions: view.record ?? [],
    names: { white: playerName(view, "white"), black: playerName(view, "black") },
    bottom: view.seat === "black" && view.opponent !== "here" ? "black" : "white",
    result: view.result,
    ending: reasonText(view),
  };
}

async function open(id: string, signal: AbortSignal) {
  const game = heldGame(id) ?? (await playedGame(id));
  const { actions, place, bottom = game.bottom } = readFragment();
  // An imported game may go on past what the computer can judge.
  const played = game.moves ? playable(game.moves).map(({ action }) => action) : game.actions;
  const study = await Study.open({ ...game, actions: played, bottom }, signal);
  const last = study.cursor.peek();
  const fork = study.game[place] ?? last;
  // Variations come in while the game is already on the board, unless the address is in one.
  const loaded = study.load(game.moves);
  if (actions.length > 0) await loaded;
  await study.play(fork, actions);
  return { game, review: new Review(study, played.length > game.actions.length ? game.actions : recordAt(last)) };
}

/** The address has a step of the game, and any line that leaves from it. */
function addressOf(id: string, { bottom = "white" }: Finished, { cursor, game, table }: Study): string {
  const path = pathTo(cursor.value);
  const place = path.findLastIndex((step, i) => step === game[i]);
  const line = path.slice(place + 1).flatMap(({ actions }) => actions);
  const side = table.bottom === bottom ? undefined : table.bottom;
  return reviewPath(id) + fragment(line, place === game.length - 1 ? undefined : place, side);
}

async function download(id: string, game: Finished, study: Study): Promise<void> {
  const { file, result, comment } = game;
  if (heldGame(id))
    return downloadStudy(study, "houserook-review", { result: result as PgnEntry["result"], comment, ...file });
  // The server's own PGN of a game has its tags and clocks.
  const written = await readGame(await exportGame(id, undefined));
  await study.annotate(written.moves);
  return downloadStudy(study, `houserook-${id}`, {
    tags: written.tags,
    result: written.result,
    comment: written.comment,
  });
}

function Opened({ id, game, review }: { id: string; game: Finished; review: Review }) {
  const { study } = review;
  useAddress(addressOf(id, game, study));
  useEffect(() => void review.run(), [review]);
  return (
    <StudyScreen
      title={t("review.review-game", { game: gameName(study.rules) })}
      study={study}
      review={review}
      comment={game.comment}
      status={<Verdict review={review} game={game} />}
    >
      <Summary review={review} result={game.result} onDownload={() => download(id, game, study).catch(toastError)} />
    </StudyScreen>
  );
}

export default function ReviewPage() {
  const id = useRoute().params.id ?? "";
  const { value, ...load } = useLoad(id, (signal) => open(id, signal));
  if (value) return <Opened key={id} id={id} {...value} />;
  return (
    <Pending title={t("review.review")} failed={t("review.game-cant-reviewed")} load={load}>
      {t("review.setting-up-board")}
    </Pending>
  );
}
