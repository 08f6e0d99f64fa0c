import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { openGame } from "../../api/openGame";
import { useLoad } from "../../api/useLoad";
import { Pending } from "../../kit/shell/Page";
import { type Finished, fragment, heldGame, readFragment, reviewPath } from "../../kit/table/reviews";
import { reasonText } from "../../kit/words/ending";
import { gameName, playerName } from "../../kit/words/names";
import { Review } from "./review";
import { StudyScreen } from "./StudyScreen";
import { Summary } from "./Summary";
import { Study } from "./study";
import { pathTo } from "./tree";
import { useAddress } from "./useAddress";
import { Verdict } from "./Verdict";

async function playedGame(id: string): Promise<Finished> {
  const { view } = await openGame(id);
  if (view.status !== "over") throw new Error("it is still being played. Its review opens once it is over");
  if (view.read_only) throw new Error("it no longer replays under today's rules");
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
  const study = await Study.open(game, signal);
  await study.goTo(readFragment().place);
  study.root.comment = game.comment ?? "";
  // Variations come in while the game is already on the board, and it stands without them.
  if (game.moves) study.annotate(study.root, game.moves.slice(0, game.actions.length), signal).catch(() => undefined);
  return { game, review: new Review(study) };
}

/** A variation is not kept, so the address has the step of the game that it leaves from. */
function addressOf(id: string, { cursor, game }: Study): string {
  const place = pathTo(cursor.value).findLastIndex((step, i) => step === game[i]);
  return reviewPath(id) + fragment([], place === game.length - 1 ? undefined : place);
}

function Opened({ id, game, review }: { id: string; game: Finished; review: Review }) {
  const { study } = review;
  useAddress(addressOf(id, study));
  useEffect(() => {
    void review.run();
    return () => review.stop();
  }, [review]);
  return (
    <StudyScreen
      title={`Review · ${gameName(study.rules)}`}
      study={study}
      review={review}
      status={<Verdict review={review} game={game} />}
    >
      <Summary review={review} result={game.result} />
    </StudyScreen>
  );
}

export default function ReviewPage() {
  const id = useRoute().params.id ?? "";
  const { value, ...load } = useLoad(id, (signal) => open(id, signal));
  if (value) return <Opened key={id} id={id} {...value} />;
  return (
    <Pending title="Review" failed="This game can't be reviewed" load={load}>
      Setting up the board…
    </Pending>
  );
}
