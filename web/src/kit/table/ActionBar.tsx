import { FastForward, Play, RotateCw, UserPlus } from "lucide-preact";
import { gameAddress, gameSeats } from "../../api/games";
import { t } from "../../i18n";
import { Button, LinkButton } from "../../ui/Button";
import { setupTitles } from "../board/pieceSet";
import { occasionAddress } from "../shell/occasion";
import { ActionRow } from "./ActionRow";
import { deck } from "./deckParts";
import { HintAndUndo } from "./HintAndUndo";
import { Steps } from "./panels/Steps";
import { reviewPath } from "./reviews";
import { answering } from "./state/choices";
import type { Layout } from "./state/layout";
import { settingUp, setupChoice } from "./state/moving";
import { answer, openOffer } from "./state/requests";
import type { Table } from "./state/table";

function Rematch({ table }: { table: Table }) {
  const { rematch, can } = table.view;
  const { token } = table.connection;
  if (rematch) {
    return (
      <LinkButton variant="primary" href={gameAddress(rematch)} onClick={() => gameSeats.remember(rematch, token)}>
        {t("table.go-rematch")}
      </LinkButton>
    );
  }
  if (openOffer(table, "theirs")) {
    return (
      <>
        <Button variant="primary" onClick={() => answer(table, "rematch", "accept")}>
          {t("table.accept-rematch")}
        </Button>
        <Button onClick={() => answer(table, "rematch", "decline")}>{t("table.decline")}</Button>
      </>
    );
  }
  if (openOffer(table, "mine")) {
    return <Button onClick={() => answer(table, "rematch", "decline")}>{t("table.withdraw-rematch-offer")}</Button>;
  }
  return can.rematch ? (
    <Button variant="primary" icon={RotateCw} onClick={() => answer(table, "rematch", "offer")}>
      {t("table.rematch")}
    </Button>
  ) : null;
}

function ConfirmSetup({ table }: { table: Table }) {
  const { files, option } = setupChoice(table);
  return (
    <Button variant="primary" disabled={!option} onClick={() => option && table.act(option)}>
      {t("game.setup-confirm", { count: files.length, ...setupTitles(table.pieces) })}
    </Button>
  );
}

function Actions({ table, layout }: { table: Table; layout: Layout }) {
  const { view } = table;
  if (table.over) {
    return (
      <>
        {!openOffer(table, "theirs") && <Steps table={table} short />}
        <Rematch table={table} />
        {view.record && view.reason !== "aborted" && !openOffer(table, "theirs") && (
          <LinkButton href={reviewPath(view.id)}>{t("table.review")}</LinkButton>
        )}
        {view.occasion ? (
          <LinkButton variant="primary" href={occasionAddress(view.occasion)}>
            {t("clubs.occasion", { tournament: String(!!view.occasion.tournament) })}
          </LinkButton>
        ) : (
          <LinkButton href="/">{t("table.new-game")}</LinkButton>
        )}
      </>
    );
  }
  if (settingUp(table)) return <ConfirmSetup table={table} />;
  if (view.cards && table.lookingBack) {
    return (
      <>
        <Steps table={table} short />
        <Button variant="primary" icon={Play} onClick={() => table.returnToPresent()}>
          {t("table.back-game")}
        </Button>
      </>
    );
  }
  if (view.cards && table.replaying) {
    return (
      <Button icon={FastForward} onClick={() => table.playback.finish()}>
        {t("table.skip-ahead")}
      </Button>
    );
  }
  if (view.status === "waiting" && table.invite && (!view.cards || table.options.length === 0)) {
    return (
      <Button variant="primary" icon={UserPlus} onClick={() => (table.panel.value = "invite")}>
        {t("table.invite-a-friend")}
      </Button>
    );
  }
  if (view.cards && answering(table.options))
    return <deck.AnswerActions table={table} cards={view.cards} layout={layout} />;
  if (view.cards) return <deck.TurnActions table={table} cards={view.cards} layout={layout} />;
  return (
    <>
      <Steps table={table} />
      <HintAndUndo table={table} />
    </>
  );
}

/** The buttons for whatever is to be done next. */
export function ActionBar(props: { table: Table; layout: Layout }) {
  return (
    <ActionRow>
      <Actions {...props} />
    </ActionRow>
  );
}
