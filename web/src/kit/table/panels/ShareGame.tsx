import { useState } from "preact/hooks";
import { gameAddress } from "../../../api/games";
import { Segmented } from "../../../ui/fields";
import { ShareLink } from "../../shell/ShareLink";
import type { Table } from "../state/table";
import { DownloadButton } from "./DownloadButton";
import { TableDialog } from "./TableDialog";

export function InviteDialog({ table }: { table: Table }) {
  return (
    <TableDialog table={table} title="Invite a friend">
      <p>Send this link, or show its code. The first person to accept it plays against you.</p>
      <ShareLink label="Invitation link" path={`/join/${table.view.id}#${table.invite}`} />
    </TableDialog>
  );
}

const purposes = [
  { value: "watch", label: "For spectators" },
  { value: "seat", label: "For my other device" },
];

export function ShareDialog({ table }: { table: Table }) {
  const [purpose, setPurpose] = useState("watch");
  const { token } = table.connection;
  const address = gameAddress(table.view.id);
  const secret = purpose === "seat";
  return (
    <TableDialog table={table} title="Share this game">
      {token && <Segmented label="Link" value={purpose} options={purposes} onChange={setPurpose} />}
      <p>
        {secret
          ? "Keep this one private: whoever opens it sits in your seat, and can play for you."
          : "Anyone with this link can watch. They see no hidden cards and no chat."}
      </p>
      <ShareLink
        label={secret ? "Private seat link" : "Spectator link"}
        path={secret ? `${address}#seat=${token}` : address}
      />
      <DownloadButton view={table.view} token={token} />
    </TableDialog>
  );
}
