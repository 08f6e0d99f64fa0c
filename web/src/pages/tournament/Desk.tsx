import { useSignal } from "@preact/signals";
import { Ellipsis, Flag, Grid2x2, Pause, Play, Trash2, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { readClub } from "../../api/clubs";
import {
  deleteTournament,
  finishTournament,
  listPlayers,
  pauseTournament,
  readTournament,
  startRound,
  type Tournament,
} from "../../api/tournaments";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { MemberChoice, NameList } from "../../kit/club/fields";
import { clubAddress } from "../../kit/shell/occasion";
import { storedTitle } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/FormDialog";
import { bind } from "../../ui/fields";
import { Loading, Problem } from "../../ui/states";
import { toastError } from "../../ui/toast";
import type { Part } from "./part";
import css from "./Desk.module.css";

/** The members of a tournament's club who have not entered it. */
async function loadOutsiders({ id, club }: Tournament, signal: AbortSignal) {
  if (!club) return [];
  const [{ members }, { standings }] = await Promise.all([readClub(club.id, signal), readTournament(id, {}, signal)]);
  return members.filter(({ name }) => !standings.some((player) => player.name === name));
}

function AddPlayers({ tournament, apply, onClose }: Part & { onClose: () => void }) {
  const { id, club } = tournament;
  const { value: outsiders, error } = useLoad(id, (signal) => loadOutsiders(tournament, signal));
  const members = useSignal<number[]>([]);
  const names = useSignal("");
  const list = (
    <NameList label={t("clubs.names")} help={t("tournaments.names-help", { club: String(!!club) })} {...bind(names)} />
  );
  return (
    <FormDialog
      title={t("tournaments.add")}
      submit={t("tournaments.add-confirm")}
      disabled={members.value.length === 0 && !names.value.trim()}
      onSubmit={() => apply(listPlayers(id, { members: members.value, names: names.value.trim() }))}
      onClose={onClose}
    >
      <Problem error={error} />
      {club && !outsiders && !error && <Loading />}
      {!!outsiders?.length && <MemberChoice members={outsiders} {...bind(members)} />}
      {club && outsiders?.length === 0 && <p>{t("tournaments.all-entered")}</p>}
      {club ? (
        <details>
          <summary>{t("tournaments.guests")}</summary>
          {list}
        </details>
      ) : (
        list
      )}
    </FormDialog>
  );
}

/** What the organiser is to do next. */
function adviceFor({ status, paused, players, awaited, pairings, round, format, left_ms }: Tournament): string {
  if (status === "finished") return t("tournaments.desk-finished");
  if (paused) return t("tournaments.desk-paused");
  if (round === 0) return players < 2 ? t("tournaments.desk-empty") : t("tournaments.desk-open", { players });
  if (format === "arena") return t("tournaments.desk-arena");
  if (awaited === 0) return t("tournaments.desk-between", { round, auto: String(!!left_ms) });
  const wooden = pairings.some(({ game, result }) => !game && !result);
  return wooden ? t("tournaments.desk-wooden") : t("tournaments.desk-playing");
}

/** The organiser's controls. */
export function Desk(part: Part) {
  const { tournament, attempt } = part;
  const { id, club, round, status, paused, spent, awaited, players, format } = tournament;
  const name = storedTitle(tournament.name ?? "");
  const { route } = useLocation();
  const [open, setOpen] = useState<"add" | "more" | "finish" | "delete">();
  const close = () => setOpen(undefined);
  const arena = format === "arena";
  const mayStart = !spent && !paused && awaited === 0 && !(arena && round > 0);
  const start = (wooden: boolean) => ({
    disabled: players < 2,
    onClick: () => attempt(startRound(id, round + 1, wooden)),
  });
  const remove = () => deleteTournament(id).then(() => route(club ? clubAddress(club.id) : "/clubs", true), toastError);

  return (
    <section class={css.root} aria-label={t("tournaments.desk")}>
      <p role="status">{adviceFor(tournament)}</p>
      <div class="row">
        {mayStart && (
          <Button variant="primary" icon={Play} {...start(false)}>
            {arena ? t("tournaments.start-arena") : t("tournaments.start-round", { round: round + 1 })}
          </Button>
        )}
        {mayStart && !arena && (
          <Button icon={Grid2x2} {...start(true)}>
            {t("tournaments.start-wooden")}
          </Button>
        )}
        {status === "playing" && (
          <Button
            variant={paused ? "primary" : "plain"}
            icon={paused ? Play : Pause}
            onClick={() => attempt(pauseTournament(id, !paused))}
          >
            {paused ? t("tournaments.resume") : t("tournaments.pause")}
          </Button>
        )}
        {!spent && (
          <Button icon={UserPlus} onClick={() => setOpen("add")}>
            {t("tournaments.add")}
          </Button>
        )}
        <IconButton variant="plain" icon={Ellipsis} label={t("tournaments.more")} onClick={() => setOpen("more")} />
      </div>

      {open === "add" && <AddPlayers {...part} onClose={close} />}
      {open === "more" && (
        <Dialog title={name} onClose={close}>
          {!spent && round > 0 && (
            <Button icon={Flag} onClick={() => setOpen("finish")}>
              {t("tournaments.finish")}
            </Button>
          )}
          <Button variant="danger" icon={Trash2} onClick={() => setOpen("delete")}>
            {t("tournaments.delete")}
          </Button>
        </Dialog>
      )}
      {open === "finish" && (
        <Confirm
          title={t("tournaments.finish-named", { name })}
          confirm={t("tournaments.finish")}
          onConfirm={() => attempt(finishTournament(id))}
          onClose={close}
        >
          {t("tournaments.finish-text")}
        </Confirm>
      )}
      {open === "delete" && (
        <Confirm
          title={t("clubs.delete-named", { name })}
          confirm={t("tournaments.delete")}
          onConfirm={remove}
          onClose={close}
        >
          {t("tournaments.delete-text")}
        </Confirm>
      )}
    </section>
  );
}
