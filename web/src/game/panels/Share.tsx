import { Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameAddress, readServer } from "../../api/games";
import { useLoad } from "../../api/useLoad";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/fields";
import { Note } from "../../ui/states";
import type { Table } from "../state/table";

/** A link to this server as text and as a QR code, with a warning if nobody else could open it. */
function Link({ label, path }: { label: string; path: string }) {
  const { value: server, error } = useLoad("server", readServer);
  if (!server && !error) return <div class="share-link" />;
  const url = (server?.url || location.origin).replace(/\/$/, "") + path;
  const local = server?.shareable === false;
  return (
    <div class="share-link stack">
      {local && (
        <Note tone="warning">
          <b>This link works only on this computer.</b> To reach others on your network, stop Houserook and start it
          again as <code>houserook --lan</code>. Your games are kept.
        </Note>
      )}
      <img class="qr" src={`/api/v1/qr.svg?text=${encodeURIComponent(url)}`} alt={`QR code: ${label}`} />
      <CopyField label={label} value={url} />
      {"share" in navigator && !local && (
        <Button icon={Share2} onClick={() => navigator.share({ url }).catch(() => undefined)}>
          Send with an app
        </Button>
      )}
    </div>
  );
}

export function InviteDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <Dialog title="Invite a friend" onClose={onClose}>
      <p>Send this link, or show its code. The first person to accept it plays against you.</p>
      <Link label="Invitation link" path={`/join/${table.view.id}#${table.invite}`} />
    </Dialog>
  );
}

const purposes = [
  { value: "watch", label: "For spectators" },
  { value: "seat", label: "For my other device" },
];

export function ShareDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const [purpose, setPurpose] = useState("watch");
  const { token } = table.connection;
  const address = gameAddress(table.view.id);
  const secret = purpose === "seat";
  return (
    <Dialog title="Share this game" onClose={onClose}>
      {token && <Segmented label="Link" value={purpose} options={purposes} onChange={setPurpose} />}
      <p>
        {secret
          ? "Keep this one private: whoever opens it sits in your seat, and can play for you."
          : "Anyone with this link can watch. They see no hidden cards and no chat."}
      </p>
      <Link
        label={secret ? "Private seat link" : "Spectator link"}
        path={secret ? `${address}#seat=${token}` : address}
      />
    </Dialog>
  );
}
