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
    text: "Keep this one private: whoever opens it sits in your seat, and can play for you.",
    label: "Private seat link",
    path: `${gameAddress(view.id)}#seat=${token}`,
  };
  const others = inviting
    ? {
        text: "Send this link, or show its code. The first person to accept it plays against you.",
        label: "Invitation link",
        path: `/join/${view.id}#${invite}`,
      }
    : {
        text: view.occasion?.club
          ? t("clubs.share-game")
          : view.in_fog
            ? t("variant.fog-share")
            : "Anyone with this link can watch. They see no hidden cards and no chat.",
        label: "Spectator link",
        path: gameAddress(view.id),
      };
  const purposes = [
    { value: "others", label: inviting ? t("game.for-friend") : "For spectators" },
    { value: "own", label: "For my other device" },
  ];
  const { text, ...link } = purpose === "own" ? own : others;
  return (
    <TableDialog table={table} title={inviting ? "Invite a friend" : "Share this game"}>
      {token && <Segmented label="Link" value={purpose} options={purposes} onChange={setPurpose} />}
      <p>{text}</p>
      <ShareLink {...link} />
      {!inviting && <DownloadButton view={view} token={token} />}
    </TableDialog>
  );
}
