import { Swords, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { acceptChallenge, type Challenge, dropChallenge, type Member, sendChallenge } from "../../api/clubs";
import { gameAddress } from "../../api/games";
import { isolate, t } from "../../i18n";
import { Row, Rows, Section } from "../../kit/club/Section";
import { useRulesChoice } from "../../kit/club/useRulesChoice";
import { rulebookPath } from "../../kit/rulebook/links";
import { usualClock } from "../../kit/setup/start";
import { noteLedTo } from "../../kit/shell/occasion";
import { playSound } from "../../kit/shell/sounds";
import { clockText, storedTitle } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { FormDialog } from "../../ui/FormDialog";
import { toast } from "../../ui/toast";
import { useAttempt } from "../../ui/useAttempt";
import { memberName, type Part } from "./part";

/** What a challenge begins with: whom it is for, and the share code of its rules. */
export interface Offer {
  to?: Member;
  rules?: string;
}

export function ChallengeDialog({ club, apply, offer, onClose }: Part & { offer: Offer; onClose: () => void }) {
  const { to, rules: first } = offer;
  const { rules, picker, clockField } = useRulesChoice({ shelf: club.shelf, first, clock: usualClock.value });
  async function send() {
    await apply(sendChallenge(club.id, { rules, to: to?.number }));
    toast(t("clubs.challenge-sent"));
  }
  return (
    <FormDialog
      title={to ? t("clubs.challenge-named", { name: to.name }) : t("clubs.offer")}
      submit={to ? t("clubs.challenge-send") : t("clubs.offer-post")}
      disabled={!rules}
      onSubmit={send}
      onClose={onClose}
    >
      {picker}
      {clockField}
    </FormDialog>
  );
}

function ChallengeRow({ club, attempt: change, challenge }: Part & { challenge: Challenge }) {
  const { route } = useLocation();
  const { busy, attempt, forget } = useAttempt();
  const { number, from, to, title, clock, code } = challenge;
  const own = from === club.you.number;
  const forYou = to === club.you.number;
  const name = memberName(club, own ? to : from);
  const words = own
    ? t("clubs.challenge-own", { open: String(!to), name })
    : t("clubs.challenge-other", { open: String(!to), name });

  // It may be far down the page.
  useEffect(() => {
    if (!forYou) return;
    playSound("notice");
    toast(words);
  }, []);

  async function accept() {
    const { id } = await acceptChallenge(club.id, number);
    noteLedTo(id);
    route(gameAddress(id));
  }
  const drop = () => change(dropChallenge(club.id, number));

  return (
    <Row
      title={words}
      detail={`${isolate(storedTitle(title))} · ${isolate(clock) || clockText(clock)}`}
      href={rulebookPath(code)}
      urgent={forYou}
    >
      {own ? (
        <Button onClick={drop}>{t("clubs.withdraw")}</Button>
      ) : (
        <Button variant="primary" aria-busy={busy} onClick={() => attempt(() => change(accept()).then(forget))}>
          {t("clubs.accept")}
        </Button>
      )}
      {forYou && <IconButton icon={X} label={t("clubs.decline")} onClick={drop} />}
    </Row>
  );
}

/** The games on offer: the member's own, those for them, and the open ones. */
export function Challenges({ onOffer, ...part }: Part & { onOffer: () => void }) {
  const offer = (
    <Button variant="primary" icon={Swords} onClick={onOffer}>
      {t("clubs.offer")}
    </Button>
  );
  return (
    <Section title={t("clubs.challenges")} actions={offer}>
      <Rows empty={t("clubs.no-challenges")}>
        {part.club.challenges.map((challenge) => (
          <ChallengeRow key={challenge.number} {...part} challenge={challenge} />
        ))}
      </Rows>
    </Section>
  );
}
