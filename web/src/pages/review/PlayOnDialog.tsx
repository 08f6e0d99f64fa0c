import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { createGame, gameAddress } from "../../api/games";
import type { Colour } from "../../kit/board/position";
import { LevelField } from "../../kit/setup/LevelField";
import { level } from "../../kit/setup/start";
import { fragment } from "../../kit/table/reviews";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/fields";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import type { Study } from "./study";
import { recordAt } from "./tree";

const sides = [
  { value: "white", label: "White" },
  { value: "black", label: "Black" },
  { value: "both", label: "Both, at one device" },
] as const;

/** Starts a new game, with no clock, from the step on the board. */
export function PlayOnDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const { route } = useLocation();
  const [side, setSide] = useState<Colour | "both">(study.table.bottom);
  const { busy, error, attempt } = useAttempt();

  async function start() {
    const from = { rules: study.rules, actions: recordAt(study.shown.value.step), clock: "" };
    const { id } = await createGame(
      side === "both"
        ? { ...from, opponent: "here" }
        : { ...from, opponent: "computer", colour: side, level: level.value },
    );
    // With cards, the board at one device turns to each player by itself.
    const turned = side === "both" && !study.rules.deck && study.table.bottom === "black";
    route(gameAddress(id) + fragment([], undefined, turned ? "black" : undefined));
  }

  const footer = (
    <Button variant="primary" aria-busy={busy} onClick={() => attempt(start)}>
      Start game
    </Button>
  );
  return (
    <Dialog title="Play on from here" footer={footer} onClose={onClose}>
      <Problem error={error} />
      <p class="muted">A new game starts from this position{study.rules.deck && ", with the same hands and piles"}.</p>
      <Segmented label="You play" value={side} options={sides} onChange={setSide} />
      {side !== "both" && <LevelField />}
    </Dialog>
  );
}
