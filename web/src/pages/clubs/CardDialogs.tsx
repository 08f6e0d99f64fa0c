/** The two ways in which an organiser gets sign-in cards. */

import { useSignal } from "@preact/signals";
import { type Club, listMembers, resetCards, type SignInCards } from "../../api/clubs";
import { t } from "../../i18n";
import { MemberChoice, NameList } from "../../kit/club/fields";
import { FormDialog } from "../../ui/FormDialog";
import { bind } from "../../ui/fields";
import { Note } from "../../ui/states";
import { memberName } from "./part";

/** Those whom an organiser can give new cards. Their own would sign them out before they had seen it. */
export const cardHolders = ({ members, you }: Club) =>
  members.filter(({ card, number }) => card && number !== you.number);

interface CardDialogProps {
  club: Club;
  onMade: (cards: SignInCards) => void;
  onClose: () => void;
}

export function AddNames({ club, onMade, onClose }: CardDialogProps) {
  const names = useSignal("");
  return (
    <FormDialog
      title={t("clubs.add-names")}
      submit={t("clubs.add-and-print")}
      onSubmit={() => listMembers(club.id, names.value).then(onMade)}
      onClose={onClose}
    >
      <p>{t("clubs.add-names-text")}</p>
      <NameList label={t("clubs.names")} help={t("clubs.names-help")} {...bind(names)} />
      {club.chat && !club.managed && <Note>{t("clubs.chat-goes-off")}</Note>}
    </FormDialog>
  );
}

export function NewCards({ club, first, onMade, onClose }: CardDialogProps & { first: number[] }) {
  const chosen = useSignal(first);
  const { length: cards } = chosen.value;
  const one = first.length === 1;
  return (
    <FormDialog
      title={one ? t("clubs.new-card-for", { name: memberName(club, first[0]) }) : t("clubs.new-cards")}
      submit={t("clubs.make-cards", { cards })}
      disabled={cards === 0}
      onSubmit={() => resetCards(club.id, chosen.value).then(onMade)}
      onClose={onClose}
    >
      <Note tone="warning">{t("clubs.new-cards-text")}</Note>
      {!one && <MemberChoice members={cardHolders(club)} {...bind(chosen)} />}
    </FormDialog>
  );
}
