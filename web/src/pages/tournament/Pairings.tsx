import { ChevronLeft, ChevronRight, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameAddress } from "../../api/games";
import { type Pairing, type Result, setResult } from "../../api/tournaments";
import { t } from "../../i18n";
import { Section } from "../../kit/club/Section";
import { blackName, bye, resultLine } from "../../kit/club/words";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/states";
import type { Part } from "./part";
import css from "./Pairings.module.css";

const played: Result[] = ["1-0", "1/2-1/2", "0-1"];

/** The results that a pairing can be given, each in words. */
function resultsOf(pairing: Pairing): [Result, string][] {
  const [white, black] = [pairing.white_name, blackName(pairing)];
  if (pairing.black === bye) {
    return [
      ["+/-", t("tournaments.bye-point")],
      ["1/2-1/2", t("tournaments.bye-half")],
      ["-/-", t("tournaments.bye-nothing")],
    ];
  }
  return [
    ["1-0", t("tournaments.wins-named", { name: white })],
    ["1/2-1/2", t("tournaments.draw")],
    ["0-1", t("tournaments.wins-named", { name: black })],
    ["+/-", t("tournaments.absent-named", { name: black })],
    ["-/+", t("tournaments.absent-named", { name: white })],
    ["-/-", t("tournaments.both-absent")],
  ];
}

function ResultDialog({ tournament, attempt, pairing, onClose }: Part & { pairing: Pairing; onClose: () => void }) {
  const { board, round, game, result } = pairing;
  const give = (given: Result) => attempt(setResult(tournament.id, pairing, given)).then(onClose);
  return (
    <Dialog title={t("tournaments.result-of", { board })} onClose={onClose}>
      {game && !result && <Note tone="warning">{t("tournaments.ends-game")}</Note>}
      {round < tournament.round && <Note>{t("tournaments.earlier-round")}</Note>}
      <div class={css.results}>
        {resultsOf(pairing).map(([each, words]) => (
          <Button key={each} aria-pressed={each === result} onClick={() => give(each)}>
            <b>{resultLine({ ...pairing, result: each })}</b> {words}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function PairingRow({ tournament, attempt, pairing, onEdit }: Part & { pairing: Pairing; onEdit: () => void }) {
  const { id, you, organiser } = tournament;
  const { board, white, black, game, result } = pairing;
  const names = (
    <>
      <span>
        <bdi>{pairing.white_name}</bdi>
      </span>{" "}
      <b>{resultLine(pairing) || <small>{game ? t("tournaments.live") : t("tournaments.versus")}</small>}</b>{" "}
      <span>
        <bdi>{blackName(pairing)}</bdi>
      </span>
    </>
  );
  return (
    <li class={css.pairing} aria-current={(you && [white, black].includes(you.player)) || undefined}>
      <span class={css.board}>{board}</span>
      {game ? (
        <a class={css.names} href={gameAddress(game)}>
          {names}
        </a>
      ) : (
        <span class={css.names}>{names}</span>
      )}
      {organiser && <IconButton icon={Pencil} label={t("tournaments.result-of", { board })} onClick={onEdit} />}
      {organiser && !game && !result && (
        <div class={css.quick}>
          {resultsOf(pairing)
            .filter(([each]) => played.includes(each))
            .map(([each, words]) => (
              <Button key={each} title={words} onClick={() => attempt(setResult(id, pairing, each))}>
                {resultLine({ ...pairing, result: each })}
              </Button>
            ))}
        </div>
      )}
    </li>
  );
}

interface PairingsProps extends Part {
  round: number;
  onRound: (round: number) => void;
  onMore: (() => void) | undefined;
}

/** Who plays whom in one round, or in an arena the latest games. */
export function Pairings({ round, onRound, onMore, ...part }: PairingsProps) {
  const { pairings, format, round: last } = part.tournament;
  // It is kept whole, so that a round which starts meanwhile can't put another game under the dialog.
  const [editing, setEditing] = useState<Pairing>();
  const fresh = pairings.find(({ round, board }) => round === editing?.round && board === editing.board);
  const arena = format === "arena";
  const steps = last > 1 && (
    <>
      <IconButton
        variant="plain"
        icon={ChevronLeft}
        label={t("tournaments.earlier")}
        disabled={round === 1}
        onClick={() => onRound(round - 1)}
      />
      <IconButton
        variant="plain"
        icon={ChevronRight}
        label={t("tournaments.later")}
        disabled={round === last}
        onClick={() => onRound(round + 1)}
      />
    </>
  );
  return (
    <Section
      title={arena ? t("clubs.games") : t("tournaments.round", { round: pairings[0]?.round ?? round })}
      actions={steps}
    >
      <div class={css.root} data-organiser={part.tournament.organiser || undefined}>
        <p class={css.colours} aria-hidden="true">
          <span>{t("tournaments.white")}</span> <span>{t("tournaments.black")}</span>
        </p>
        <ol>
          {(arena ? pairings.toReversed() : pairings).map((pairing) => (
            <PairingRow
              key={`${pairing.round} ${pairing.board}`}
              {...part}
              pairing={pairing}
              onEdit={() => setEditing(pairing)}
            />
          ))}
        </ol>
      </div>
      {onMore && <Button onClick={onMore}>{t("tournaments.show-all")}</Button>}
      {editing && <ResultDialog {...part} pairing={fresh ?? editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
