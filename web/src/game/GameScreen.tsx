import "./game.css";
import { opposite } from "../board/position";
import { threatArrows } from "../coach/api";
import { CoachDialog, CoachNote, SecondThoughts, useCoach } from "../coach/CoachPanel";
import { Header } from "../shell/Header";
import { classes } from "../ui/text";
import { ActionBar } from "./ActionBar";
import { Announcer } from "./Announcer";
import { BoardArea } from "./BoardArea";
import { Hand } from "./deck/Hand";
import { Played } from "./deck/Played";
import { Supply } from "./deck/Supply";
import { PieceInfo } from "./PieceInfo";
import { PlayerBar } from "./PlayerBar";
import { Prompt } from "./Prompt";
import { Journal } from "./panels/Journal";
import { JournalButton, MenuButton, Toolbar } from "./panels/Menu";
import { MoveList } from "./panels/MoveList";
import { Sheets } from "./panels/Sheets";
import { TypedMove } from "./panels/TypedMove";
import { layoutFor } from "./state/layout";
import type { Table } from "./state/table";
import { useTableEffects } from "./useTableEffects";
import { gameName } from "./words/names";

/** The whole of a game on one screen that never scrolls. */
export function GameScreen({ table }: { table: Table }) {
  const { view, bottom } = table;
  const { cards } = view;
  const layout = layoutFor(cards !== undefined);
  // What is said of a piece lies over the part before it, which must never be the prompt or a button.
  const roomAbove = cards ? layout.played && !table.lookingBack : layout.side;
  const coach = useCoach(table);
  const speech = coach.speech.value;
  // A note on a habit never hides a check.
  const note = speech && (!view.check || table.active !== table.seat || ["refusal", "warning"].includes(speech.tone));
  useTableEffects(table);

  return (
    <div class={classes("game-screen", layout.header && "game-with-header")}>
      {layout.header && <Header />}
      <main
        class={classes("game", `game-${layout.shape}`, cards ? "game-cards" : "game-plain")}
        data-seq={view.seq}
        data-ready={table.options.length > 0}
      >
        <h1 class="sr-only">{gameName(view.rules)}</h1>
        <p class="sr-only">Play on the board or in the field “Type a move”. There, type help for all the keys.</p>
        <PlayerBar table={table} colour={opposite(bottom)} place="top">
          {!layout.side && <MenuButton table={table} />}
        </PlayerBar>
        <BoardArea table={table} arrows={threatArrows(speech)} />
        <PlayerBar table={table} colour={bottom} place="bottom">
          {!layout.side && <JournalButton table={table} />}
        </PlayerBar>
        {/* Before the prompt, so that a move is heard before whose turn it now is. */}
        <Announcer table={table} />

        <div class="console" onPointerDown={() => (table.pointed.value = undefined)}>
          {cards && layout.supply && <Supply table={table} cards={cards} />}
          {cards && layout.played && !table.lookingBack && <Played table={table} />}
          {!cards && layout.side && <Journal table={table} />}
          {roomAbove && <PieceInfo table={table} />}
          {note ? <CoachNote coach={coach} speech={speech} /> : <Prompt table={table} />}
          {cards && (table.lookingBack ? <Played table={table} large /> : <Hand table={table} cards={cards} />)}
          {!cards && !layout.side && <MoveList table={table} />}
          {!roomAbove && <PieceInfo table={table} />}
          {speech?.tone === "warning" ? <SecondThoughts coach={coach} /> : <ActionBar table={table} layout={layout} />}
          {!cards && layout.side && <Toolbar table={table} />}
          {!layout.side && <TypedMove table={table} peek />}
        </div>

        {layout.side && cards && (
          <div class="game-side">
            <Journal table={table} />
            <Toolbar table={table} />
          </div>
        )}
        <Sheets table={table} layout={layout} />
        {table.sheet.value === "coach" && <CoachDialog table={table} coach={coach} />}
      </main>
    </div>
  );
}
