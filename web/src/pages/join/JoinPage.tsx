import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { findSeat, gameAddress, joinGame, readInvitation } from "../../api/games";
import { ApiError, mayPass } from "../../api/http";
import { fromLink } from "../../api/seats";
import type { Invitation } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { rich, t } from "../../i18n";
import { Piece } from "../../kit/board/Piece";
import { RulesSummary } from "../../kit/rulebook/RulesSummary";
import { GamePicture } from "../../kit/setup/GamePicture";
import { NicknameField } from "../../kit/setup/NicknameField";
import { Page, Pending } from "../../kit/shell/Page";
import { nickname } from "../../kit/shell/preferences";
import { gameName, rulesClockText } from "../../kit/words/names";
import { Button, LinkButton } from "../../ui/Button";
import { Note, Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import css from "./JoinPage.module.css";

interface Offered {
  invitation: Invitation;
  /** Whether this browser already has a seat in the game. */
  seated: boolean;
}

/** The invite is in the fragment, which no server logs. */
const inviteInAddress = () => fromLink(location.hash) ?? "";

async function load(id: string): Promise<Offered> {
  const [invitation, ticket] = await Promise.all([readInvitation(id, inviteInAddress()), findSeat(id)]);
  return { invitation, seated: ticket.seat !== "none" };
}

function Acceptance({ id, invitation, seated, onTaken }: Offered & { id: string; onTaken: () => void }) {
  const { route } = useLocation();
  const { busy, error, attempt } = useAttempt();

  function accept(event: Event) {
    event.preventDefault();
    attempt(async () => {
      await joinGame(id, inviteInAddress(), nickname.value);
      route(gameAddress(id), true);
    });
  }
  useEffect(() => {
    if (error instanceof ApiError && error.status === 409) onTaken();
  }, [error]);

  if (!invitation.open) {
    return (
      <>
        <Note>{seated ? t("join.you-already-in") : t("join.invitation-used-or")}</Note>
        <LinkButton variant="primary" href={gameAddress(id)}>
          {seated ? t("join.go-game") : t("join.watch-the-game")}
        </LinkButton>
      </>
    );
  }
  return (
    <form class="stack" onSubmit={accept}>
      {seated && (
        <Note>{rich("join.your-own-invitation", { link: (text) => <a href={gameAddress(id)}>{text}</a> })}</Note>
      )}
      <NicknameField />
      <Problem error={error} />
      <Button type="submit" variant="primary" aria-busy={busy}>
        {t("join.accept-and-play")}
      </Button>
    </form>
  );
}

/** An invitation: who asks, to what, and under which rules. */
export default function JoinPage() {
  const id = fromLink(useRoute().params.id) ?? "";
  const { value, error, reload } = useLoad(id, () => load(id));

  if (!value) {
    const wrong = !!error && !mayPass(error);
    return (
      <Pending
        title={t("join.invitation")}
        failed={wrong ? t("join.invitation-isnt-valid") : t("join.invitation-couldnt-opened")}
        load={{ error: wrong ? t("join.link-may-cut") : error, reload }}
      />
    );
  }

  const { rules, from, seat } = value.invitation;
  return (
    <Page title={t("join.invitation")} class={css.root}>
      <div class={css.card}>
        <GamePicture class={css.picture} base={rules.base} />
        <div class={css.words}>
          <h1>
            {rich("join.heading", {
              name: from ? <bdi>{from}</bdi> : t("join.a-friend"),
              game: <bdi>{gameName(rules)}</bdi>,
            })}
          </h1>
          <p class={css.facts}>
            {seat !== "none" && (
              <span class={css.fact}>
                <Piece piece={seat === "white" ? "K" : "k"} /> {t("game.you-play", { seat })}
              </span>
            )}
            <span class={css.fact}>{rulesClockText(rules)}</span>
          </p>
          <Acceptance id={id} {...value} onTaken={reload} />
        </div>
      </div>
      <div class="panel">
        <RulesSummary rules={rules} />
      </div>
    </Page>
  );
}
