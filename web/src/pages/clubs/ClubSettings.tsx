import { LogOut, Pencil, RefreshCw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type Club, changeClub, deleteClub, removeMember, renewClubCode } from "../../api/clubs";
import { t } from "../../i18n";
import { NameDialog } from "../../kit/rulebook/NameDialog";
import { clubAddress } from "../../kit/shell/occasion";
import { ShareLink } from "../../kit/shell/ShareLink";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Note } from "../../ui/states";
import { toastError } from "../../ui/toast";
import type { Part } from "./part";
import css from "./ClubSettings.module.css";

type DialogProps = Part & { onClose: () => void };

/** Goes to the list of clubs once a request has taken the profile out of this one. */
function useExit() {
  const { route } = useLocation();
  return (request: Promise<unknown>) => request.then(() => route("/clubs", true), toastError);
}

/** The code that a club is joined by, large enough to copy from a board, and its link. */
export function InviteDialog({ club, attempt, onClose }: DialogProps) {
  const [renewing, setRenewing] = useState(false);
  if (club.closed) {
    return (
      <Dialog title={t("clubs.invite")} onClose={onClose}>
        <Note>{t("clubs.is-closed")}</Note>
        <Button variant="primary" onClick={() => attempt(changeClub(club.id, { closed: false }))}>
          {t("clubs.reopen")}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("clubs.invite")} onClose={onClose}>
      <p>{t("clubs.invite-text")}</p>
      <code class={css.code}>{club.code}</code>
      <ShareLink label={t("clubs.join-link")} path={`${clubAddress(club.id)}#${club.code}`} />
      {club.managed && <p class="hint">{t("clubs.invite-shared")}</p>}
      <Button variant="quiet" icon={RefreshCw} onClick={() => setRenewing(true)}>
        {t("clubs.renew")}
      </Button>
      {renewing && (
        <Confirm
          title={t("clubs.renew-title")}
          confirm={t("clubs.renew")}
          onConfirm={() => attempt(renewClubCode(club.id))}
          onClose={() => setRenewing(false)}
        >
          {t("clubs.renew-text")}
        </Confirm>
      )}
    </Dialog>
  );
}

export function ClubSettings({ club, apply, attempt, onClose }: DialogProps) {
  const [step, setStep] = useState<"rename" | "delete">();
  const exit = useExit();
  const back = () => setStep(undefined);
  // A switch moves at once, and goes back if the server refuses.
  const [sent, setSent] = useState<Partial<Club>>({});
  const setting = (key: "chat" | "hide_ratings" | "closed") => ({
    value: sent[key] ?? club[key],
    onChange(on: boolean) {
      setSent({ [key]: on });
      attempt(changeClub(club.id, { [key]: on })).then(() => setSent({}));
    },
  });
  return (
    <Dialog title={t("clubs.settings")} onClose={onClose}>
      <Switch label={t("clubs.chat")} help={t("clubs.chat-help")} {...setting("chat")} />
      <Switch label={t("clubs.hide-ratings")} help={t("clubs.hide-ratings-help")} {...setting("hide_ratings")} />
      <Switch label={t("clubs.closed")} help={t("clubs.closed-help")} {...setting("closed")} />
      <div class="row">
        <Button icon={Pencil} onClick={() => setStep("rename")}>
          {t("clubs.rename")}
        </Button>
        <Button variant="danger" icon={Trash2} onClick={() => setStep("delete")}>
          {t("clubs.delete")}
        </Button>
      </div>
      {step === "rename" && (
        <NameDialog
          title={t("clubs.rename-named", { name: club.name })}
          name={club.name}
          onName={(name) => apply(changeClub(club.id, { name }))}
          onClose={back}
        />
      )}
      {step === "delete" && (
        <Confirm
          title={t("clubs.delete-named", { name: club.name })}
          confirm={t("clubs.delete")}
          onConfirm={() => exit(deleteClub(club.id))}
          onClose={back}
        >
          {t("clubs.delete-text")}
        </Confirm>
      )}
    </Dialog>
  );
}

/** The last organiser can't leave, and is not offered to. */
export function LeaveClub({ club: { id, name, you, members } }: { club: Club }) {
  const [asking, setAsking] = useState(false);
  const exit = useExit();
  if (!members.some(({ organiser, number }) => organiser && number !== you.number)) return null;
  return (
    <div>
      <Button variant="quiet" icon={LogOut} onClick={() => setAsking(true)}>
        {t("clubs.leave")}
      </Button>
      {asking && (
        <Confirm
          title={t("clubs.leave-named", { name })}
          confirm={t("clubs.leave")}
          onConfirm={() => exit(removeMember(id, you.number))}
          onClose={() => setAsking(false)}
        >
          {t("clubs.leave-text")}
        </Confirm>
      )}
    </div>
  );
}
