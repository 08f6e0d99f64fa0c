import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { opposite } from "../../kit/board/position";
import { WithGuides } from "../../kit/cards/guides";
import { useAwaited } from "../../kit/shell/occasion";
import { ActionBar } from "../../kit/table/ActionBar";
import { Announcer } from "../../kit/table/Announcer";
import { BoardArea } from "../../kit/table/BoardArea";
import { threatArrows } from "../../kit/table/coach";
import { deck } from "../../kit/table/deckParts";
import { Column, GameLayout } from "../../kit/table/GameLayout";
import { PieceInfo } from "../../kit/table/PieceInfo";
import { PlayerBar } from "../../kit/table/PlayerBar";
import { Prompt } from "../../kit/table/Prompt";
import { MenuButton, MovesButton, Toolbar } from "../../kit/table/panels/Menu";
import { MoveList } from "../../kit/table/panels/MoveList";
import { MovesAndChat } from "../../kit/table/panels/MovesAndChat";
import { OpenPanel } from "../../kit/table/panels/OpenPanel";
import { TypedMove } from "../../kit/table/panels/TypedMove";
import { boardStyle, layoutFor } from "../../kit/table/state/layout";
import type { Table } from "../../kit/table/state/table";
import { gameName } from "../../kit/words/names";
import { toast } from "../../ui/toast";
import { useChange } from "../../ui/useChange";
import { BlunderButtons, CoachNote, useCoach } from "./coach/CoachPanel";
import type { Coach } from "./coach/coach";
import { useTableEffects } from "./useTableEffects";
import css from "./GameScreen.module.css";

function CoachDialog(props: { table: Table; coach: Coach }) {
  const { value, error } = useLoad("", () => import("./coach/CoachDialog"));
  useChange(error, () => {
    props.table.closePanel();
    toast(t("game.dialog-missing"));
  });
  return value ? <value.default {...props} /> : null;
}

/** The whole of a game on one screen that never scrolls. */
export function GameScreen({ table }: { table: Table }) {
  const { view, bottom } = table;
  const { cards } = view;
  const layout = layoutFor(cards !== undefined);
  // What is said of a piece lies over the part before it, which must never be the prompt or a button.
  const roomAbove = cards ? layout.played && !table.lookingBack : layout.side;
  const coach = useCoach(table);
  const speech = coach.speech.value;
  // A note on a habit never hides a check, or a move that has not been sent.
  const urgent = (view.check && table.active === table.seat) || table.connection.offline.value;
  const note = speech && (!urgent || ["refusal", "warning"].includes(speech.tone));
  useTableEffects(table);
  useAwaited(table.seat && view.occasion?.tournament, table.over ? "finished" : "busy");

  return (
    <WithGuides of={view}>
      <GameLayout
        shape={layout.shape}
        header={layout.header}
        cards={!!cards}
        style={boardStyle(view)}
        data-seq={view.seq}
        data-ready={table.options.length > 0}
      >
        <h1 class="sr-only">{gameName(view.rules)}</h1>
        <p class="sr-only">{t("game.play-on-board")}</p>
        <PlayerBar table={table} colour={opposite(bottom)} place="top">
          {!layout.side && <MenuButton table={table} />}
        </PlayerBar>
        <BoardArea table={table} arrows={threatArrows(speech)} />
        <PlayerBar table={table} colour={bottom} place="bottom">
          {!layout.side && <MovesButton table={table} />}
        </PlayerBar>
        {/* Before the prompt, so that a move is heard before whose turn it now is. */}
        <Announcer table={table} />

        <Column class={css.console} onPointerDown={() => table.stopPointing()}>
          {cards && layout.supply && <deck.Supply table={table} cards={cards} />}
          {cards && layout.played && !table.lookingBack && <deck.Played table={table} />}
          {!cards && layout.side && <MovesAndChat table={table} />}
          {roomAbove && <PieceInfo table={table} class={css.info} />}
          {note ? <CoachNote coach={coach} speech={speech} /> : <Prompt table={table} />}
          {cards &&
            (table.lookingBack ? <deck.Played table={table} large /> : <deck.Hand table={table} cards={cards} />)}
          {!cards && !layout.side && <MoveList table={table} class={css.moves} framed />}
          {!roomAbove && <PieceInfo table={table} class={css.info} />}
          {speech?.tone === "warning" ? <BlunderButtons coach={coach} /> : <ActionBar table={table} layout={layout} />}
          {!cards && layout.side && <Toolbar table={table} />}
          {!layout.side && <TypedMove table={table} peek />}
        </Column>

        {layout.side && cards && (
          <Column side>
            <MovesAndChat table={table} />
            <Toolbar table={table} />
          </Column>
        )}
        <OpenPanel table={table} layout={layout} />
        {table.panel.value === "coach" && <CoachDialog table={table} coach={coach} />}
      </GameLayout>
    </WithGuides>
  );
}
