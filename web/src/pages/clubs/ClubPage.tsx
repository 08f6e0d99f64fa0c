import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { joinClub, readClub, readClubInvitation } from "../../api/clubs";
import { ApiError, mayPass } from "../../api/http";
import { fromLink, usePastedLink } from "../../api/seats";
import { useLoad } from "../../api/useLoad";
import { usePoll } from "../../api/usePoll";
import { t } from "../../i18n";
import { YourName } from "../../kit/club/fields";
import { clubAddress } from "../../kit/shell/occasion";
import { Page, Pending } from "../../kit/shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { bind } from "../../ui/fields";
import { Failure, Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { ClubRoom } from "./ClubRoom";

function Outside({ title, error }: { title: string; error: unknown }) {
  return (
    <Page title={t("clubs.club")}>
      <Failure title={title} error={error}>
        <LinkButton variant="primary" href="/sign-in">
          {t("clubs.sign-in")}
        </LinkButton>
        <LinkButton href="/clubs">{t("clubs.enter-code")}</LinkButton>
      </Failure>
    </Page>
  );
}

function Invited({ club, code, onJoined }: { club: string; code: string; onJoined: () => Promise<void> }) {
  const invitation = useLoad(code, () => readClubInvitation({ club, code }));
  const name = useSignal("");
  const { busy, error, attempt } = useAttempt();

  function join(event: Event) {
    event.preventDefault();
    attempt(() => joinClub({ club, code, name: name.value }).then(onJoined));
  }

  if (invitation.error && !mayPass(invitation.error))
    return <Outside title={t("clubs.bad-invitation")} error={invitation.error} />;
  if (!invitation.value) return <Pending title={t("clubs.join")} failed={t("clubs.failed")} load={invitation} />;
  return (
    <Page title={t("clubs.join")} width="narrow" class="stack">
      <h1>{t("clubs.join-named", { name: invitation.value.name })}</h1>
      <form class="panel stack" onSubmit={join}>
        <YourName help={t("clubs.your-name-help")} {...bind(name)} />
        <Problem error={error} />
        <Button type="submit" variant="primary" aria-busy={busy}>
          {t("clubs.join-confirm")}
        </Button>
      </form>
      <p class="muted">
        {t("clubs.member-already")} <a href="/sign-in">{t("clubs.sign-in-instead")}</a>
      </p>
    </Page>
  );
}

/** A club, to its members. With its code after the #, it is an invitation to anyone else. */
export default function ClubPage() {
  const id = fromLink(useRoute().params.id) ?? "";
  const polled = usePoll(id, 1500, (signal) => readClub(id, signal));
  const { value: club, error, offline, reload } = polled;
  const [, redraw] = useState(0);
  const code = fromLink(location.hash);

  usePastedLink(() => redraw((count) => count + 1));
  // A member's address is safe to show, and lets nobody in who picks the tablet up next.
  useEffect(() => {
    if (club && code) history.replaceState(history.state, "", clubAddress(id));
  }, [club, code]);

  if (club) return <ClubRoom key={`${id} ${club.you.number}`} club={club} offline={offline} reload={reload} />;
  if (!(error instanceof ApiError && error.status === 404))
    return <Pending title={t("clubs.club")} failed={t("clubs.failed")} load={polled} />;
  if (code) return <Invited club={id} code={code} onJoined={reload} />;
  return <Outside title={t("clubs.private")} error={t("clubs.private-text")} />;
}
