import { Pencil, UserCheck, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { changePlayer, type Standing, type Tournament } from "../../api/tournaments";
import { t } from "../../i18n";
import { Scores } from "../../kit/club/Scores";
import { Rows, Section } from "../../kit/club/Section";
import { pointsText } from "../../kit/club/words";
import { NameDialog } from "../../kit/rulebook/NameDialog";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Part } from "./part";
import css from "./Standings.module.css";

const columns = {
  points: { title: t("tournaments.points"), short: t("tournaments.points-short") },
  buchholz: { title: t("tournaments.buchholz"), short: t("tournaments.buchholz-short") },
  sonneborn_berger: { title: t("tournaments.sonneborn"), short: t("tournaments.sonneborn-short") },
  wins: { title: t("tournaments.wins") },
  played: { title: t("clubs.games") },
};

/** The figures that rank each format's players, in the order in which they count. */
const figuresOf: Record<Tournament["format"], (keyof typeof columns)[]> = {
  swiss: ["points", "buchholz", "sonneborn_berger", "wins"],
  "round-robin": ["points", "sonneborn_berger", "wins"],
  arena: ["points", "wins", "played"],
};

function PlayerMenu({
  tournament,
  apply,
  attempt,
  standing,
  onClose,
}: Part & { standing: Standing; onClose: () => void }) {
  const { player, name, withdrawn } = standing;
  const [renaming, setRenaming] = useState(false);
  const rename = (name: string) => apply(changePlayer(tournament.id, player, { name }));
  const toggle = () => attempt(changePlayer(tournament.id, player, { withdrawn: !withdrawn })).then(onClose);
  if (renaming)
    return <NameDialog title={t("clubs.rename-named", { name })} name={name} onName={rename} onClose={onClose} />;
  return (
    <Dialog title={name} onClose={onClose}>
      {!tournament.spent && (
        <Button icon={withdrawn ? UserCheck : UserMinus} onClick={toggle}>
          {withdrawn ? t("tournaments.bring-back") : t("tournaments.leave-out")}
        </Button>
      )}
      <Button icon={Pencil} onClick={() => setRenaming(true)}>
        {t("clubs.rename")}
      </Button>
    </Dialog>
  );
}

/** The table, or before the first round the list of entries. A player always finds their own line in it. */
export function Standings({ onMore, ...part }: Part & { onMore: (() => void) | undefined }) {
  const { standings, you, format, round, players, organiser } = part.tournament;
  const [managing, setManaging] = useState<number>();
  const all = !you || standings.some(({ player }) => player === you.player) ? standings : [...standings, you];
  const managed = all.find(({ player }) => player === managing);
  const title = round > 0 ? t("tournaments.standings") : t("tournaments.player-count", { players });

  const nameOf = ({ player, name, withdrawn }: Standing) => (
    <>
      {organiser ? (
        <button
          type="button"
          class={css.name}
          aria-haspopup="dialog"
          title={t("clubs.more-for", { name })}
          onClick={() => setManaging(player)}
        >
          <bdi>{name}</bdi>
        </button>
      ) : (
        <bdi>{name}</bdi>
      )}{" "}
      {withdrawn && <span class="tag">{t("tournaments.withdrawn")}</span>}
    </>
  );
  const lines = all.map((standing) => ({
    key: standing.player,
    rank: standing.rank,
    name: nameOf(standing),
    figures: figuresOf[format].map((figure) => pointsText(standing[figure])),
    own: standing.player === you?.player,
  }));

  return (
    <Section title={title}>
      {lines.length === 0 ? (
        <Rows empty={t("tournaments.no-players")}>{[]}</Rows>
      ) : round === 0 ? (
        <ul class={css.entries}>
          {lines.map(({ key, name, own }) => (
            <li key={key} aria-current={own || undefined}>
              {name}
            </li>
          ))}
        </ul>
      ) : (
        <Scores label={title} columns={figuresOf[format].map((figure) => columns[figure])} lines={lines} />
      )}
      {onMore && players > all.length && (
        <Button onClick={onMore}>{t("clubs.show-more", { more: players - all.length })}</Button>
      )}
      {round > 0 && <p class="hint">{t("tournaments.tie-breaks", { format: format.replace("-", "_") })}</p>}
      {managed && <PlayerMenu {...part} standing={managed} onClose={() => setManaging(undefined)} />}
    </Section>
  );
}
