import { Plus, QrCode, Settings2, Swords, UserPlus } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type Club, readClubWall, type SignInCards } from "../../api/clubs";
import { gameAddress } from "../../api/games";
import { t } from "../../i18n";
import { changesTo } from "../../kit/club/changes";
import { Identity } from "../../kit/club/Identity";
import { LiveGames } from "../../kit/club/LiveGames";
import { NewTournament } from "../../kit/club/NewTournament";
import { Columns, OfflineNote, Section } from "../../kit/club/Section";
import { useLead } from "../../kit/club/useLead";
import { profile } from "../../kit/profile/current";
import { syncProfile } from "../../kit/profile/sync";
import { Page } from "../../kit/shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { PageHeading } from "../../ui/PageHeading";
import { Note } from "../../ui/states";
import { AddNames, NewCards } from "./CardDialogs";
import { ChallengeDialog, Challenges, type Offer } from "./Challenges";
import { ClubSettings, InviteDialog, LeaveClub } from "./ClubSettings";
import { ClubShelf } from "./ClubShelf";
import { MemberCards, UnprintedNote, useUnprinted } from "./MemberCards";
import { Members } from "./Members";
import { Ratings } from "./Ratings";
import { TournamentList } from "./TournamentList";
import css from "./ClubRoom.module.css";

interface ClubRoomProps {
  club: Club;
  offline: boolean;
  reload: () => Promise<void>;
}

/** A club as a member sees it, with an organiser's tools if they are one. */
export function ClubRoom({ club, offline, reload }: ClubRoomProps) {
  const part = { club, ...changesTo(reload) };
  const { you, members } = club;
  const [open, setOpen] = useState<"invite" | "names" | "settings" | "tournament">();
  const [offer, setOffer] = useState<Offer>();
  const [resetting, setResetting] = useState<number[]>();
  const [cards, setCards] = useState<SignInCards>();
  const unprinted = useUnprinted(club);
  const close = () => setOpen(undefined);

  // A game that was on before the page opened may be one of days, and has its button.
  const [gameAtFirst] = useState(you.game);
  useLead(you.game === gameAtFirst || cards ? undefined : you.game);

  // The header has its name from the profile, which may be from before joining or being renamed.
  useEffect(() => {
    const known = profile.peek()?.clubs.some(({ id, you: { name } }) => id === club.id && name === you.name);
    if (known === false) syncProfile().catch(() => undefined);
  }, [you.name]);

  function showCards(made: SignInCards) {
    unprinted.add(made.cards.map(({ member }) => member));
    setCards(made);
    void reload();
  }

  if (cards) {
    const done = () => {
      unprinted.drop(cards.cards.map(({ member }) => member));
      setCards(undefined);
    };
    return <MemberCards club={club.name} made={cards} onDone={done} />;
  }

  const lead = t("clubs.here-count", { members: members.length, here: members.filter(({ here }) => here).length });
  const side = (
    <>
      <Members {...part} onChallenge={(to) => setOffer({ to })} onReset={setResetting} />
      <ClubShelf {...part} onPlay={(rules) => setOffer({ rules })} />
      <Ratings club={club} />
      <LeaveClub club={club} />
    </>
  );
  return (
    <Page title={club.name} class={css.root}>
      <PageHeading title={club.name} lead={lead}>
        {you.organiser ? (
          <div class="row">
            <Button icon={QrCode} onClick={() => setOpen("invite")}>
              {t("clubs.invite")}
            </Button>
            <Button icon={UserPlus} onClick={() => setOpen("names")}>
              {t("clubs.add-names")}
            </Button>
            <Button icon={Settings2} onClick={() => setOpen("settings")}>
              {t("clubs.manage")}
            </Button>
          </div>
        ) : (
          <Identity name={you.name} />
        )}
      </PageHeading>
      {offline && <OfflineNote />}
      {you.organiser && <UnprintedNote unprinted={unprinted} onReset={setResetting} />}
      {you.organiser && members.length === 1 && <Note>{t("clubs.first-steps")}</Note>}
      {you.game && (
        <LinkButton class={css.game} variant="primary" icon={Swords} href={gameAddress(you.game)}>
          {t("clubs.your-game")}
        </LinkButton>
      )}
      <Columns side={side}>
        <Section
          title={t("tournaments.title")}
          actions={
            you.organiser && (
              <Button icon={Plus} onClick={() => setOpen("tournament")}>
                {t("tournaments.new")}
              </Button>
            )
          }
        >
          <TournamentList tournaments={club.tournaments} empty={t("tournaments.none")} />
        </Section>
        <Challenges {...part} onOffer={() => setOffer({})} />
        {members.some(({ game }) => game) && <LiveGames id={club.id} read={readClubWall} />}
      </Columns>

      {offer && <ChallengeDialog {...part} offer={offer} onClose={() => setOffer(undefined)} />}
      {resetting && (
        <NewCards club={club} first={resetting} onMade={showCards} onClose={() => setResetting(undefined)} />
      )}
      {open === "invite" && <InviteDialog {...part} onClose={close} />}
      {open === "names" && <AddNames club={club} onMade={showCards} onClose={close} />}
      {open === "settings" && <ClubSettings {...part} onClose={close} />}
      {open === "tournament" && <NewTournament club={club} onClose={close} />}
    </Page>
  );
}
