import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { findSeat, gameAddress, joinGame, readInvitation } from "../../api/games";
import { ApiError, mayPass } from "../../api/http";
import { fromLink } from "../../api/seats";
import type { Invitation } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Piece } from "../../kit/board/Piece";
import { RulesSummary } from "../../kit/rulebook/RulesSummary";
import { GamePicture } from "../../kit/setup/GamePicture";
import { NicknameField } from "../../kit/setup/NicknameField";
import { Page, Pending } from "../../kit/shell/Page";
import { nickname } from "../../kit/shell/preferences";
import { gameName, rulesClockText } from "../../kit/words/names";
import { Button, LinkButton } from "../../ui/Button";
import { Note, Problem } from "../../ui/states";
import { capital } from "../../ui/text";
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
        <Note>
          {seated ? "You are already in this game." : "This invitation has been used, or the game was called off."}
        </Note>
        <LinkButton variant="primary" href={gameAddress(id)}>
          {seated ? "Go to the game" : "Watch the game"}
        </LinkButton>
      </>
    );
  }
  return (
    <form class="stack" onSubmit={accept}>
      {seated && (
        <Note>
          This is your own invitation: send it to a friend, or <a href={gameAddress(id)}>go back to your game</a>. If
          you accept it here, this tab plays the other side.
        </Note>
      )}
      <NicknameField />
      <Problem error={error} />
      <Button type="submit" variant="primary" aria-busy={busy}>
        Accept and play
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
        title="Invitation"
        failed={wrong ? "This invitation isn't valid" : "The invitation couldn't be opened"}
        load={{ error: wrong ? "The link may be cut short. Ask for it again." : error, reload }}
      />
    );
  }

  const { rules, from, seat } = value.invitation;
  return (
    <Page title="Invitation" class={css.root}>
      <div class={css.card}>
        <GamePicture class={css.picture} base={rules.base} />
        <div class={css.words}>
          <h1>
            {from ? <bdi>{from}</bdi> : "A friend"} invites you to <bdi>{gameName(rules)}</bdi>
          </h1>
          <p class={css.facts}>
            {seat !== "none" && (
              <span class={css.fact}>
                <Piece piece={seat === "white" ? "K" : "k"} /> You play {capital(seat)}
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
