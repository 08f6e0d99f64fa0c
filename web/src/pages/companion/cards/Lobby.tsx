import { Layers, Smartphone } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { setupCount } from "../../../api/rankSetup";
import { t } from "../../../i18n";
import { sentence, sentences } from "../../../i18n/formats";
import { piecesIn, setupTitles } from "../../../kit/board/pieceSet";
import { BoardUnder } from "../../../kit/rulebook/BoardUnder";
import { AdvancedCredit } from "../../../kit/shell/Credit";
import { Page } from "../../../kit/shell/Page";
import { ShareLink } from "../../../kit/shell/ShareLink";
import { gameName, rulesClockText } from "../../../kit/words/names";
import { useAwake } from "../../../ui/awake";
import { Button } from "../../../ui/Button";
import { Note, Problem } from "../../../ui/states";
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
          {sentences(
            t("companion.game-on-real", { game: gameName(rules) }),
            view.clock && sentence(rulesClockText(rules)),
          )}
        </p>
      </div>
      {children}
      <Button variant="quiet" onClick={() => setReading(true)}>
        {t("companion.read-the-rules")}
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
    <Frame view={view} heading={t("companion.you-are-invited")}>
      <BoardUnder rules={view.rules} board={view.start} label={t("companion.the-start-position")} />
      <p>{t("companion.phone-will-hold")}</p>
      <Problem error={error} />
      <Button variant="primary" aria-busy={busy} onClick={() => attempt(() => joinTable(id, invite).then(onJoined))}>
        {t("companion.take-your-seat")}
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
        label={t("companion.the-start-position")}
        coordinates
        bottom={view.seat === "black" ? "black" : "white"}
      />
      <ol class={css.steps}>
        <li>{t("companion.set-up-pieces")}</li>
        {setupCount(view) > 0 && (
          <li>{t("companion.setup", { most: setupCount(view), ...setupTitles(piecesIn(view)) })}</li>
        )}
        <li>{view.clock ? t("companion.when-you-both") : t("companion.when-you-both-ready")}</li>
      </ol>
      {can("table deal") && (
        <Button variant="primary" icon={Layers} disabled={busy} onClick={() => act("table deal")}>
          {t("companion.deal-the-cards")}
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
    <Frame view={view} heading={seated ? t("game.you-play", { seat: view.seat }) : t("companion.game-about-begin")}>
      {table.offline && <Note tone="warning">{t("companion.server-cant-reached")}</Note>}
      {view.status === "setup" ? (
        <Setup table={table} />
      ) : (
        <div class="panel stack">
          <h2>{seated ? t("companion.let-other-player") : t("companion.waiting-second-player")}</h2>
          {ticket.invite && (
            <ShareLink label={t("companion.invitation")} path={`${tableAddress(ticket.id)}#invite=${ticket.invite}`} />
          )}
        </div>
      )}
      {seated && (
        <Button icon={Smartphone} onClick={() => setMoving(true)}>
          {t("companion.move-my-hand")}
        </Button>
      )}
      {moving && <MoveSeat table={table} onClose={() => setMoving(false)} />}
    </Frame>
  );
}
