import { useSignal } from "@preact/signals";
import { Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameAddress } from "../../api/games";
import { changePlayer, joinTournament } from "../../api/tournaments";
import { t } from "../../i18n";
import { YourName } from "../../kit/club/fields";
import { Identity } from "../../kit/club/Identity";
import { outlookText } from "../../kit/club/words";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { bind } from "../../ui/fields";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import type { Part } from "./part";
import css from "./YourPlace.module.css";

function Entry({ tournament: { id, club, round, format, organiser }, apply }: Part) {
  const name = useSignal("");
  // An organiser seldom plays, and is asked more quietly.
  const [wanted, setWanted] = useState(!organiser);
  const { busy, error, attempt, forget } = useAttempt();

  function join(event: Event) {
    event.preventDefault();
    attempt(() => apply(joinTournament(id, club ? undefined : name.value)).then(forget));
  }

  if (!wanted) {
    return (
      <div>
        <button type="button" class="text-button" onClick={() => setWanted(true)}>
          {t("tournaments.play-too")}
        </button>
      </div>
    );
  }
  return (
    <form class={css.entry} onSubmit={join}>
      {club ? <Identity name={club.you.name} /> : <YourName help={t("tournaments.name-help")} {...bind(name)} />}
      {round > 0 && format !== "arena" && <p>{t("tournaments.late")}</p>}
      <Problem error={error} />
      <Button type="submit" variant="primary" aria-busy={busy}>
        {t("tournaments.join")}
      </Button>
    </form>
  );
}

/** The way in for someone who may enter; for a player, what comes next. */
export function YourPlace(part: Part) {
  const { tournament, attempt } = part;
  const { id, you, game, spent, pairing } = tournament;
  const [leaving, setLeaving] = useState(false);
  if (!you) return spent ? null : <Entry {...part} />;

  const withdraw = (withdrawn: boolean) => attempt(changePlayer(id, you.player, { withdrawn }));
  const out = !!you.withdrawn && !spent;
  const absent = pairing?.result?.split("/")[pairing.white === you.player ? 0 : 1] === "-";
  return (
    <section class={css.root} data-out={out || undefined} aria-label={t("tournaments.your-place")}>
      <div>
        <p class={css.news} role="status">
          {out && absent && !game ? t("tournaments.you-missed") : outlookText(tournament)}
        </p>
        <Identity name={you.name} />
      </div>
      {game && (
        <LinkButton variant="primary" icon={Swords} href={gameAddress(game.id)}>
          {t("clubs.your-game")}
        </LinkButton>
      )}
      {out && (
        <Button variant="primary" onClick={() => withdraw(false)}>
          {t("tournaments.back")}
        </Button>
      )}
      {!out && !spent && <Button onClick={() => setLeaving(true)}>{t("clubs.withdraw")}</Button>}
      {leaving && (
        <Confirm
          title={t("tournaments.withdraw-title")}
          confirm={t("clubs.withdraw")}
          onConfirm={() => withdraw(true)}
          onClose={() => setLeaving(false)}
        >
          {t("tournaments.withdraw-text")}
        </Confirm>
      )}
    </section>
  );
}
