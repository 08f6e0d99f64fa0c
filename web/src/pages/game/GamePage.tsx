import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { showAddress } from "../../api/address";
import { gameAddress } from "../../api/games";
import { ApiError, mayPass } from "../../api/http";
import { type OpenedGame, openGame } from "../../api/openGame";
import { away } from "../../api/reach";
import { persist } from "../../api/retry";
import { fromLink, secretInAddress, usePastedLink } from "../../api/seats";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Page } from "../../kit/shell/Page";
import { readFragment } from "../../kit/table/reviews";
import { Connection } from "../../kit/table/state/connection";
import { Table } from "../../kit/table/state/table";
import { LinkButton } from "../../ui/Button";
import { Failure, Loading } from "../../ui/states";
import { toast, toastError } from "../../ui/toast";
import { GameScreen } from "./GameScreen";

/** A server that is known to be away is not waited for in silence. The page tries again by itself. */
function sayIfAway(error: unknown): void {
  if (away.peek()) throw error;
}

const unfetched = () => Promise.reject(new Error(t("app.couldnt-fetched-check")));

/** Once a private link has given its seat, its token leaves the address, which is then safe to show to others. */
async function takeSeat(id: string, signal: AbortSignal): Promise<OpenedGame> {
  const token = secretInAddress("seat");
  const opening = await persist(() => openGame(id, token), signal, sayIfAway);
  if (opening.view.cards) await import("../../kit/table/deck/parts").catch(unfetched);
  if (signal.aborted) return opening;
  showAddress(gameAddress(id) + (token ? "" : location.hash));
  if (token && opening.ticket.borrowed) toast(t("game.borrowed"));
  return opening;
}

function Unopened({ error, seated, onRetry }: { error?: unknown; seated?: boolean; onRetry?: () => void }) {
  // The wait is a moment as a rule, and drawing a whole page for it would make it longer.
  if (!error) {
    return (
      <main>
        <h1 class="sr-only">{t("game.game")}</h1>
        <Loading>{t("game.setting-up-board")}</Loading>
      </main>
    );
  }
  const status = error instanceof ApiError ? error.status : 0;
  const signIn = (
    <LinkButton variant="primary" href="/sign-in">
      {t("clubs.sign-in")}
    </LinkButton>
  );
  return (
    <Page title={t("game.game")}>
      {seated && status === 401 ? (
        <Failure title={t("clubs.seat-lost")} error={t("clubs.seat-lost-text")}>
          {signIn}
        </Failure>
      ) : error instanceof ApiError && error.code === "members-only" ? (
        <Failure title={t("clubs.private-game")} error={t("clubs.private-game-text")}>
          {signIn}
        </Failure>
      ) : status === 404 ? (
        <Failure title={t("game.there-no-such")} error={t("game.link-may-cut")} />
      ) : status === 401 ? (
        <Failure title={t("game.link-holds-no")} error={t("game.may-cut-short")} />
      ) : (
        <Failure title={t("game.game-couldnt-opened")} error={error} onRetry={onRetry} />
      )}
    </Page>
  );
}

function Seated({ opening }: { opening: OpenedGame }) {
  const [connection] = useState(() => new Connection(opening, toastError));
  const [table] = useState(() => new Table(connection, opening.ticket.invite));
  useLayoutEffect(() => {
    // A game that goes on from a study keeps that board's way round.
    if (readFragment().bottom === "black") table.flipped.value = true;
  }, []);
  // An effect runs once the board is painted, which opening a socket would hold up.
  useEffect(() => {
    connection.start();
    return () => {
      table.close();
      connection.close();
    };
  }, []);
  return connection.failure.value ? <Unopened error={connection.failure.value} seated /> : <GameScreen table={table} />;
}

export default function GamePage() {
  const id = fromLink(useRoute().params.id) ?? "";
  const { value, error, reload } = useLoad(id, (signal) => takeSeat(id, signal));

  usePastedLink(reload);

  return value ? (
    <Seated key={`${id} ${value.ticket.token}`} opening={value} />
  ) : (
    <Unopened error={error} onRetry={mayPass(error) ? reload : () => location.reload()} />
  );
}
