import "../rulebook/rules.css";
import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { errorText } from "../../api/http";
import type { RuleSheet } from "../../api/rules";
import { Button, IconButton } from "../../ui/Button";
import { toast } from "../../ui/toast";
import { useAttempt } from "../../ui/useAttempt";
import { SetupDialog } from "./SetupDialog";
import { level, opponent, startGame } from "./start";

/** Starts a game in one click, against the last opponent; the button beside it chooses another. `settle` gives the rules, if they can be played. */
export function PlayButton({ settle }: { settle: () => Promise<RuleSheet | undefined> | RuleSheet }) {
  const { route } = useLocation();
  const [choosing, setChoosing] = useState<RuleSheet>();
  const { busy, attempt, forget } = useAttempt();
  const against = { computer: `Computer, level ${level.value}`, friend: "A friend, by link", here: "At one device" };

  async function play() {
    try {
      const sheet = await settle();
      if (sheet) return route(await startGame(sheet.rules, sheet.rules.clock));
    } catch (error) {
      toast(errorText(error));
    }
    forget();
  }

  return (
    <div class="play-button">
      <Button variant="primary" aria-busy={busy} onClick={() => attempt(play)}>
        Play these rules <small>{against[opponent.value]}</small>
      </Button>
      <IconButton
        variant="primary"
        icon={SlidersHorizontal}
        label="Choose the opponent and clock"
        onClick={() => Promise.resolve(settle()).then(setChoosing, (error) => toast(errorText(error)))}
      />
      {choosing && <SetupDialog rules={choosing.code} onClose={() => setChoosing(undefined)} />}
    </div>
  );
}
