import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { createGame, gameAddress } from "../../api/games";
import { t } from "../../i18n";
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
  { value: "white", label: t("review.white") },
  { value: "black", label: t("review.black") },
  { value: "both", label: t("review.both-at-one") },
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
      {t("review.start-game")}
    </Button>
  );
  return (
    <Dialog title={t("review.play-on-from")} footer={footer} onClose={onClose}>
      <Problem error={error} />
      <p class="muted">{study.rules.deck ? t("review.new-game-starts") : t("review.new-game-starts-from")}</p>
      <Segmented label={t("review.you-play")} value={side} options={sides} onChange={setSide} />
      {side !== "both" && <LevelField />}
    </Dialog>
  );
}
