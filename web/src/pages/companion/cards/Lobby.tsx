import { Layers, Smartphone } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { setupCount } from "../../../api/rankSetup";
import { t } from "../../../i18n";
import { piecesIn, setupTitle } from "../../../kit/board/pieceSet";
import { BoardUnder } from "../../../kit/rulebook/BoardUnder";
import { AdvancedCredit } from "../../../kit/shell/Credit";
import { Page } from "../../../kit/shell/Page";
import { ShareLink } from "../../../kit/shell/ShareLink";
import { gameName, rulesClockText } from "../../../kit/words/names";
import { useAwake } from "../../../ui/awake";
import { Button } from "../../../ui/Button";
import { Note, Problem } from "../../../ui/states";
import { capital } from "../../../ui/text";
import { useAttempt } from "../../../ui/useAttempt";
import { type CardsView, joinTable, tableAddress } from "../api";
import { MoveSeat, RulesDialog } from "./Menu";
import type { Table } from "./useTable";
import css from "./Lobby.module.css";

function Frame({ view, heading, children }: { view: CardsView; heading: string; children: ComponentChildren }) {
  const [reading, setReading] = useState(false);
  const { rules } = view;
  return (
    <Page title={gameName(rules)} class={css.root}>
      <div>
        <h1>{heading}</h1>
        <p class="muted">
          {gameName(rules)}, on a real board. {view.clock && `${rulesClockText(rules)}.`}
        </p>
      </div>
      {children}
      <Button variant="quiet" onClick={() => setReading(true)}>
        Read the rules
      </Button>
      {rules.advanced && <AdvancedCredit short />}
      {reading && <RulesDialog rules={rules} onClose={() => setReading(false)} />}
    </Page>
  );
}

export function Invitation(props: { id: string; invite: string; view: CardsView; onJoined: () => void }) {
  const { id, invite, view, onJoined } = props;
  const { busy, error, attempt } = useAttempt();
  return (
    <Frame view={view} heading="You are invited">
      <BoardUnder rules={view.rules} board={view.start} label="The start position" />
      <p>This phone will hold your cards. The pieces are yours to move.</p>
      <Problem error={error} />
      <Button variant="primary" aria-busy={busy} onClick={() => attempt(() => joinTable(id, invite).then(onJoined))}>
        Take your seat
      </Button>
    </Frame>
  );
}

function Setup({ table: { view, act, can, busy } }: { table: Table }) {
  return (
    <>
      <BoardUnder
        rules={view.rules}
        board={view.start}
        label="The start position"
        coordinates
        bottom={view.seat === "black" ? "black" : "white"}
      />
      <ol class={css.steps}>
        <li>Set up the pieces like this.</li>
        {setupCount(view) > 0 && (
          <li>{t("companion.setup", { most: setupCount(view), rank: setupTitle(piecesIn(view)) })}</li>
        )}
        <li>When you are both ready, either of you deals{view.clock && ", which starts the clock"}.</li>
      </ol>
      {can("table deal") && (
        <Button variant="primary" icon={Layers} disabled={busy} onClick={() => act("table deal")}>
          Deal the cards
        </Button>
      )}
    </>
  );
}

/** The table before the deal: first the invitation, then the board to set up. */
export function Lobby({ table }: { table: Table }) {
  const { view, ticket } = table;
  const [moving, setMoving] = useState(false);
  const seated = view.seat !== "none";
  useAwake(true);
  return (
    <Frame view={view} heading={seated ? `You play ${capital(view.seat)}` : "The game is about to begin"}>
      {table.offline && <Note tone="warning">The server can't be reached. Trying again…</Note>}
      {view.status === "setup" ? (
        <Setup table={table} />
      ) : (
        <div class="panel stack">
          <h2>{seated ? "Let the other player scan this" : "Waiting for the second player"}</h2>
          {ticket.invite && (
            <ShareLink label="Invitation" path={`${tableAddress(ticket.id)}#invite=${ticket.invite}`} />
          )}
        </div>
      )}
      {seated && (
        <Button icon={Smartphone} onClick={() => setMoving(true)}>
          Move my hand to another device
        </Button>
      )}
      {moving && <MoveSeat table={table} onClose={() => setMoving(false)} />}
    </Frame>
  );
}
