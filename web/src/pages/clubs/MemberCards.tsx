import { Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Club, SignInCards } from "../../api/clubs";
import { readServer } from "../../api/games";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { LocalOnlyNote } from "../../kit/shell/LocalOnlyNote";
import { focusHeading } from "../../kit/shell/navigation";
import { useTitle } from "../../kit/shell/Page";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { PageHeading } from "../../ui/PageHeading";
import { Note } from "../../ui/states";
import { stored } from "../../ui/stored";
import { cardHolders } from "./CardDialogs";
import css from "./MemberCards.module.css";

/** By club, the members whose cards were shown, and then left without a word. Their numbers are kept, and never their codes. */
const unconfirmed = stored<Record<string, number[]>>("unprinted-cards", {});

export function useUnprinted(club: Club) {
  const noted = () => unconfirmed.value[club.id] ?? [];
  const note = (members: number[]) => {
    const { [club.id]: _, ...others } = unconfirmed.value;
    unconfirmed.value = members.length > 0 ? { ...others, [club.id]: members } : others;
  };
  return {
    members: cardHolders(club).flatMap(({ number }) => (noted().includes(number) ? [number] : [])),
    add: (members: number[]) => note([...new Set([...noted(), ...members])]),
    drop: (members: number[]) => note(noted().filter((number) => !members.includes(number))),
  };
}

interface UnprintedProps {
  unprinted: ReturnType<typeof useUnprinted>;
  onReset: (members: number[]) => void;
}

/** After a reload or Back has taken cards off the screen for good. */
export function UnprintedNote({ unprinted: { members, drop }, onReset }: UnprintedProps) {
  if (members.length === 0) return null;
  return (
    <Note tone="warning">
      <div class={css.unprinted}>
        <p>{t("clubs.unprinted", { cards: members.length })}</p>
        <div class="row">
          <Button variant="primary" onClick={() => onReset(members)}>
            {t("clubs.make-again")}
          </Button>
          <Button onClick={() => drop(members)}>{t("clubs.have-them")}</Button>
        </div>
      </div>
    </Note>
  );
}

/** Cards to print and cut out. They live only in this component, so nothing of them stays on the device. */
export function MemberCards({ club, made, onDone }: { club: string; made: SignInCards; onDone: () => void }) {
  const [confirming, setConfirming] = useState(false);
  const server = useLoad("server", readServer).value;
  const address = made.link.replace(/^\w+:\/\/|#$/g, "");
  useTitle(t("clubs.cards"));
  useEffect(() => {
    scrollTo(0, 0);
    focusHeading();
    const warn = (event: Event) => event.preventDefault();
    // A page that the browser keeps for Back would keep its codes.
    const refresh = (event: PageTransitionEvent) => event.persisted && location.reload();
    const listening = new AbortController();
    addEventListener("beforeunload", warn, { signal: listening.signal });
    addEventListener("pageshow", refresh, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <main class={css.root}>
      <div class={css.tools}>
        <PageHeading title={t("clubs.cards")} lead={t("clubs.cards-lead")}>
          <div class="row">
            <Button variant="primary" icon={Printer} onClick={() => print()}>
              {t("clubs.print-cards", { cards: made.cards.length })}
            </Button>
            <Button onClick={() => setConfirming(true)}>{t("clubs.done")}</Button>
          </div>
        </PageHeading>
        <Note tone="warning">{t("clubs.cards-once")}</Note>
        {server?.shareable === false && <LocalOnlyNote title={t("clubs.cards-local")} />}
      </div>
      <ul class={css.cards}>
        {made.cards.map(({ member, name, code, qr }) => (
          <li key={member} class={css.card}>
            <div>
              <bdi class={css.club}>{club}</bdi>
              <h2>{name}</h2>
              <code>{code}</code>
              <p>{t("clubs.card-text", { address })}</p>
            </div>
            {qr && <img src={`data:image/svg+xml,${encodeURIComponent(qr)}`} alt={t("clubs.card-qr", { name })} />}
          </li>
        ))}
      </ul>
      {confirming && (
        <Confirm
          title={t("clubs.cards-done")}
          confirm={t("clubs.have-them")}
          variant="primary"
          onConfirm={onDone}
          onClose={() => setConfirming(false)}
        >
          {t("clubs.cards-done-text")}
        </Confirm>
      )}
    </main>
  );
}
