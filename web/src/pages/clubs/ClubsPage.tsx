import { useSignal } from "@preact/signals";
import { KeyRound, type LucideIcon, Trophy, Users } from "lucide-preact";
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { createClub, readClubInvitation } from "../../api/clubs";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { YourName } from "../../kit/club/fields";
import { NewTournament } from "../../kit/club/NewTournament";
import { Row, Rows, Section } from "../../kit/club/Section";
import { syncProfile } from "../../kit/profile/sync";
import { clubAddress } from "../../kit/shell/occasion";
import { Page } from "../../kit/shell/Page";
import { Button, LinkButton } from "../../ui/Button";
import { FormDialog } from "../../ui/FormDialog";
import { bind, Switch } from "../../ui/fields";
import { PageHeading } from "../../ui/PageHeading";
import { Problem } from "../../ui/states";
import { TextField } from "../../ui/TextField";
import { TournamentList } from "./TournamentList";
import css from "./ClubsPage.module.css";

function NewClub({ onClose }: { onClose: () => void }) {
  const { route } = useLocation();
  const name = useSignal("");
  const organiser = useSignal("");
  const managed = useSignal(false);
  async function create() {
    route(clubAddress((await createClub({ name: name.value, organiser: organiser.value, managed: managed.value })).id));
  }
  return (
    <FormDialog title={t("clubs.new")} submit={t("clubs.create")} onSubmit={create} onClose={onClose}>
      <TextField label={t("clubs.name")} required maxLength={60} {...bind(name)} />
      <YourName help={t("clubs.your-name-help")} {...bind(organiser)} />
      <Switch label={t("clubs.managed")} help={t("clubs.managed-help")} {...bind(managed)} />
    </FormDialog>
  );
}

/** A sign-in card's code is as long as this, without its dashes. A club's is shorter. */
const cardLength = 12;

function EnterCode({ onClose }: { onClose: () => void }) {
  const { route } = useLocation();
  const typed = useSignal("");
  async function find() {
    // A whole link may have been pasted.
    const code = typed.value.replace(/.*#/, "").replace(/[^a-z\d]/gi, "");
    if (code.length === cardLength) route(`/sign-in#${code}`);
    else route(`${clubAddress((await readClubInvitation({ code })).id)}#${code}`);
  }
  return (
    <FormDialog title={t("clubs.join")} submit={t("clubs.find")} onSubmit={find} onClose={onClose}>
      <TextField
        label={t("clubs.code")}
        help={t("clubs.code-help")}
        required
        autocapitalize="characters"
        spellcheck={false}
        {...bind(typed)}
      />
    </FormDialog>
  );
}

function Way({
  icon: Icon,
  title,
  text,
  children,
}: RenderableProps<{ icon: LucideIcon; title: string; text: string }>) {
  return (
    <li class={css.way}>
      <h2>
        <Icon size={22} aria-hidden="true" /> {title}
      </h2>
      <p>{text}</p>
      <div class="row">{children}</div>
    </li>
  );
}

/** A profile's clubs and tournaments, and the ways to more. */
export default function ClubsPage() {
  const { value, error } = useLoad("profile", syncProfile);
  const [open, setOpen] = useState<"club" | "code" | "tournament">();
  const close = () => setOpen(undefined);
  return (
    <Page title={t("clubs.title")} class="stack">
      <PageHeading title={t("clubs.title")} lead={t("clubs.lead")} />
      <Problem error={error} />
      {!!value?.clubs.length && (
        <Section title={t("clubs.yours")}>
          <Rows>
            {value.clubs.map(({ id, name, members, you }) => (
              <Row
                key={id}
                href={clubAddress(id)}
                mark={<Users size={20} aria-hidden="true" />}
                title={name}
                detail={t("clubs.listed", { members, name: you.name, organiser: String(!!you.organiser) })}
              />
            ))}
          </Rows>
        </Section>
      )}
      {!!value?.tournaments.length && (
        <Section title={t("tournaments.yours")}>
          <TournamentList tournaments={value.tournaments} />
        </Section>
      )}
      {/* It waits for the lists, which would push it from under a finger. */}
      {!!(value || error) && (
        <ul class={css.ways}>
          <Way icon={KeyRound} title={t("clubs.join")} text={t("clubs.join-text")}>
            <Button variant="primary" onClick={() => setOpen("code")}>
              {t("clubs.enter-code")}
            </Button>
            <LinkButton href="/sign-in">{t("clubs.have-card")}</LinkButton>
          </Way>
          <Way icon={Users} title={t("clubs.start")} text={t("clubs.start-text")}>
            <Button onClick={() => setOpen("club")}>{t("clubs.new")}</Button>
          </Way>
          <Way icon={Trophy} title={t("tournaments.by-link")} text={t("tournaments.by-link-text")}>
            <Button onClick={() => setOpen("tournament")}>{t("tournaments.new")}</Button>
          </Way>
        </ul>
      )}
      {open === "club" && <NewClub onClose={close} />}
      {open === "code" && <EnterCode onClose={close} />}
      {open === "tournament" && <NewTournament onClose={close} />}
    </Page>
  );
}
