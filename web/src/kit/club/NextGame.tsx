import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { gameAddress } from "../../api/games";
import { mayPass } from "../../api/http";
import { readTournament } from "../../api/tournaments";
import { usePoll } from "../../api/usePoll";
import { t } from "../../i18n";
import { IconButton, LinkButton } from "../../ui/Button";
import { awaited, isFresh, outlook } from "../shell/occasion";
import { playSound } from "../shell/sounds";
import { storedTitle } from "../words/names";
import { isLeisurely, useLead } from "./useLead";
import { outlookText } from "./words";
import css from "./NextGame.module.css";

/** Milliseconds for which a finished game stays in sight, however soon the next begins. */
const timeToLook = 2500;

function Call({ game, name }: { game: string; name: string }) {
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => playSound("notice"), []);
  if (dismissed) return null;
  return (
    <aside class={css.root} aria-label={name}>
      <p role="alert">{t("tournaments.call", { name })}</p>
      <LinkButton variant="primary" href={gameAddress(game)}>
        {t("clubs.play")}
      </LinkButton>
      <IconButton icon={X} label={t("clubs.dismiss")} onClick={() => setDismissed(true)} />
    </aside>
  );
}

/** Waits for a player's next game. With `lead` it takes them there; without, it only calls, so that no work is lost. */
export default function NextGame({ tournament, lead }: { tournament: string; lead: boolean }) {
  const [every, setEvery] = useState(lead ? 1000 : 2000);
  const { value, error } = usePoll(tournament, every, (signal) => readTournament(tournament, { top: 0 }, signal));
  const [looked, setLooked] = useState(false);
  const game = value?.game?.id;
  const news = value && lead ? outlookText(value) : "";
  const done = value ? !value.you || value.status === "finished" : !!error && !mayPass(error);
  const leisurely = !!value && isLeisurely(value);
  const leading = lead && !leisurely;

  useLead(leading && looked ? game : undefined, true);
  useEffect(() => {
    const timer = setTimeout(() => setLooked(true), timeToLook);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    outlook.value = news;
    return () => {
      outlook.value = "";
    };
  }, [news]);
  useEffect(() => {
    if (done || leisurely) setEvery(60_000);
    // A finished game goes on saying where its player came.
    if (done && !lead && awaited.peek()?.tournament === tournament) awaited.value = undefined;
  }, [done, leisurely]);

  return !leading && game && isFresh(game) ? (
    <Call key={game} game={game} name={storedTitle(value.name ?? "")} />
  ) : null;
}
