import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { RuleSheet } from "../../api/rules";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui/Button";
import { toastError } from "../../ui/toast";
import { useAttempt } from "../../ui/useAttempt";
import { SetupDialog } from "./SetupDialog";
import { level, opponent, startGame } from "./start";
import css from "./PlayButton.module.css";

/** Starts a game in one click, against the last opponent; the button beside it chooses another. `settle` gives the rules, if they can be played. */
export function PlayButton({ settle }: { settle: () => Promise<RuleSheet | undefined> | RuleSheet }) {
  const { route } = useLocation();
  const [choosing, setChoosing] = useState<RuleSheet>();
  const { busy, attempt, forget } = useAttempt();
  const against = {
    computer: t("setup.computer-level", { level: level.value }),
    friend: t("setup.friend-by-link"),
    here: t("setup.at-one-device"),
  };

  async function play() {
    try {
      const sheet = await settle();
      if (sheet) return route(await startGame(sheet.rules));
    } catch (error) {
      toastError(error);
    }
    forget();
  }

  return (
    <div class={css.root}>
      <Button class={css.play} variant="primary" aria-busy={busy} onClick={() => attempt(play)}>
        {t("setup.play-these-rules")} <small>{against[opponent.value]}</small>
      </Button>
      <IconButton
        class={css.choose}
        variant="primary"
        icon={SlidersHorizontal}
        label={t("setup.choose-opponent-clock")}
        onClick={() => Promise.resolve(settle()).then(setChoosing, toastError)}
      />
      {choosing && <SetupDialog rules={choosing.code} onClose={() => setChoosing(undefined)} />}
    </div>
  );
}
