import { useState } from "preact/hooks";
import { gameAddress } from "../../../api/games";
import { t } from "../../../i18n";
import { Segmented } from "../../../ui/fields";
import { ShareLink } from "../../shell/ShareLink";
import type { Table } from "../state/table";
import { DownloadButton } from "./DownloadButton";
import { TableDialog } from "./TableDialog";

/** The link for others, which is the invitation while that is open, and the player's own private one. */
export function ShareDialog({ table, inviting }: { table: Table; inviting: boolean }) {
  const [purpose, setPurpose] = useState("others");
  const { view, invite } = table;
  const { token } = table.connection;
  const own = {
    text: t("table.keep-one-private"),
    label: t("table.private-seat-link"),
    path: `${gameAddress(view.id)}#seat=${token}`,
  };
  const others = inviting
    ? {
        text: t("table.send-link-or"),
        label: t("table.invitation-link"),
        path: `/join/${view.id}#${invite}`,
      }
    : {
        text: view.occasion?.club
          ? t("clubs.share-game")
          : view.in_fog
            ? t("variant.fog-share")
            : t("table.anyone-with-link"),
        label: t("table.spectator-link"),
        path: gameAddress(view.id),
      };
  const purposes = [
    { value: "others", label: inviting ? t("game.for-friend") : t("table.for-spectators") },
    { value: "own", label: t("table.my-other-device") },
  ];
  const { text, ...link } = purpose === "own" ? own : others;
  return (
    <TableDialog table={table} title={inviting ? t("table.invite-a-friend") : t("table.share-this-game")}>
      {token && <Segmented label={t("table.link")} value={purpose} options={purposes} onChange={setPurpose} />}
      <p>{text}</p>
      <ShareLink {...link} />
      {!inviting && <DownloadButton view={view} token={token} />}
    </TableDialog>
  );
}
