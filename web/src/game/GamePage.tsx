import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { findSeat, socketAddress } from "../api/games";
import { ApiError, errorText } from "../api/http";
import type { Ticket } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Page } from "../shell/Page";
import { Failure, Loading } from "../ui/states";
import { toast } from "../ui/toast";
import { GameScreen } from "./GameScreen";
import { Connection } from "./state/connection";
import { persist } from "./state/retry";
import { Table } from "./state/table";

interface Seat extends Ticket {
  socket: WebSocket;
}

/**
 * Finds the seat, and meanwhile opens a socket. A private link's token then leaves the address, which is safe to show
 * to others.
 */
async function takeSeat(id: string, signal: AbortSignal): Promise<Seat> {
  const socket = new WebSocket(socketAddress(id));
  signal.addEventListener("abort", () => socket.close());
  const token = new URLSearchParams(location.hash.slice(1)).get("seat") ?? undefined;
  const ticket = await persist(() => findSeat(id, token), signal);
  if (token) history.replaceState(null, "", location.pathname);
  return { ...ticket, socket };
}

function Unopened({ error, onRetry }: { error?: unknown; onRetry?: () => void }) {
  // The wait is a moment as a rule, and drawing a whole page for it would make it longer.
  if (!error) {
    return (
      <main>
        <h1 class="sr-only">Game</h1>
        <Loading>Setting up the board…</Loading>
      </main>
    );
  }
  const status = error instanceof ApiError ? error.status : 0;
  return (
    <Page title="Game">
      {status === 404 ? (
        <Failure title="There is no such game" error="The link may be cut short, or meant for another server." />
      ) : status === 401 ? (
        <Failure title="This link holds no seat" error="It may have been cut short. Copy it again, whole." />
      ) : (
        <Failure title="The game couldn't be opened" error={error} onRetry={onRetry} />
      )}
    </Page>
  );
}

function Connected({ connection, invite }: { connection: Connection; invite: string | undefined }) {
  const [table] = useState(() => new Table(connection, invite));
  useEffect(() => () => table.close(), [table]);
  return <GameScreen table={table} />;
}

function Seated({ ticket }: { ticket: Seat }) {
  const refused = (error: unknown) => toast(errorText(error));
  const [connection] = useState(() => new Connection(ticket.id, ticket.token || undefined, refused, ticket.socket));
  useEffect(() => () => connection.close(), [connection]);
  if (connection.failure.value) return <Unopened error={connection.failure.value} />;
  if (!connection.view.value) {
    const error = connection.offline.value ? "The server can't be reached. Still trying…" : undefined;
    return <Unopened error={error} />;
  }
  return <Connected connection={connection} invite={ticket.invite} />;
}

export default function GamePage() {
  const id = useRoute().params.id ?? "";
  const { value, error, reload } = useLoad(id, (signal) => takeSeat(id, signal));

  // A private link pasted over the game's own address changes only the fragment.
  useEffect(() => {
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);

  return value ? <Seated key={`${id} ${value.token}`} ticket={value} /> : <Unopened error={error} onRetry={reload} />;
}
