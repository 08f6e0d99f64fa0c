import { Ellipsis, Eye, IdCard, Pencil, ShieldCheck, Swords, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { changeMember, type Member, removeMember } from "../../api/clubs";
import { gameAddress } from "../../api/games";
import { t } from "../../i18n";
import { Row, Rows, Section } from "../../kit/club/Section";
import { NameDialog } from "../../kit/rulebook/NameDialog";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { cardHolders } from "./CardDialogs";
import type { Part } from "./part";
import css from "./Members.module.css";

const atFirst = 30;

interface MembersProps extends Part {
  onChallenge: (member: Member) => void;
  /** Asks for new cards for some members, by number. */
  onReset: (members: number[]) => void;
}

/** What an organiser can do about one member. */
function MemberMenu({
  club,
  apply,
  attempt,
  onReset,
  member,
  onClose,
}: MembersProps & { member: Member; onClose: () => void }) {
  const [step, setStep] = useState<"rename" | "role" | "remove">();
  const { number, name } = member;
  const organiser = String(!!member.organiser);
  const reset = () => {
    onClose();
    onReset([number]);
  };
  switch (step) {
    case "rename": {
      const rename = (name: string) => apply(changeMember(club.id, number, { name }));
      return <NameDialog title={t("clubs.rename-named", { name })} name={name} onName={rename} onClose={onClose} />;
    }
    case "role":
      return (
        <Confirm
          title={name}
          confirm={t("clubs.role", { organiser })}
          variant="primary"
          onConfirm={() => attempt(changeMember(club.id, number, { organiser: !member.organiser }))}
          onClose={onClose}
        >
          {t("clubs.role-text", { organiser, name })}
        </Confirm>
      );
    case "remove":
      return (
        <Confirm
          title={t("clubs.remove-named", { name })}
          confirm={t("clubs.remove")}
          onConfirm={() => attempt(removeMember(club.id, number))}
          onClose={onClose}
        >
          {t("clubs.remove-text", { name })}
        </Confirm>
      );
    default:
      return (
        <Dialog title={name} onClose={onClose}>
          <Button icon={Pencil} onClick={() => setStep("rename")}>
            {t("clubs.rename")}
          </Button>
          {cardHolders(club).includes(member) && (
            <Button icon={IdCard} onClick={reset}>
              {t("clubs.new-card")}
            </Button>
          )}
          <Button icon={ShieldCheck} onClick={() => setStep("role")}>
            {t("clubs.role", { organiser })}
          </Button>
          {number !== club.you.number && (
            <Button variant="danger" icon={UserMinus} onClick={() => setStep("remove")}>
              {t("clubs.remove")}
            </Button>
          )}
        </Dialog>
      );
  }
}

/** Everyone in the club, those who are here first. */
export function Members(props: MembersProps) {
  const { club, onChallenge, onReset } = props;
  const { you } = club;
  const [all, setAll] = useState(false);
  const [managing, setManaging] = useState<number>();
  const sorted = club.members.toSorted((a, b) => Number(!a.here) - Number(!b.here) || a.name.localeCompare(b.name));
  const shown = all ? sorted : sorted.slice(0, atFirst);
  const managed = club.members.find(({ number }) => number === managing);
  const holders = cardHolders(club).map(({ number }) => number);

  const detailOf = ({ number, organiser, here, game }: Member) =>
    [
      t("clubs.presence", { state: number === you.number ? "you" : game ? "playing" : here ? "here" : "away" }),
      ...(organiser ? [t("clubs.organiser")] : []),
    ].join(" · ");

  const cards = holders.length > 0 && (
    <Button icon={IdCard} onClick={() => onReset(holders)}>
      {t("clubs.new-cards")}
    </Button>
  );
  return (
    <Section title={t("clubs.members")} actions={cards}>
      <Rows>
        {shown.map((member) => {
          const { number, name, here, game } = member;
          const mark = <span class={css.light} data-here={here || undefined} />;
          return (
            <Row key={number} mark={mark} title={name} detail={detailOf(member)}>
              {number !== you.number && game && (
                <LinkButton variant="quiet" icon={Eye} href={gameAddress(game)}>
                  <span class="sr-only">{t("clubs.watch-named", { name })}</span>
                </LinkButton>
              )}
              {number !== you.number && (
                <IconButton
                  variant={here && !game ? "plain" : "quiet"}
                  icon={Swords}
                  label={t("clubs.challenge-named", { name })}
                  onClick={() => onChallenge(member)}
                />
              )}
              {you.organiser && (
                <IconButton icon={Ellipsis} label={t("clubs.more-for", { name })} onClick={() => setManaging(number)} />
              )}
            </Row>
          );
        })}
      </Rows>
      {shown.length < sorted.length && (
        <Button onClick={() => setAll(true)}>{t("clubs.show-more", { more: sorted.length - shown.length })}</Button>
      )}
      {managed && <MemberMenu {...props} member={managed} onClose={() => setManaging(undefined)} />}
    </Section>
  );
}
