import type { ComponentChildren, RenderableProps } from "preact";
import { classes } from "../../ui/text";
import type { Arrow } from "../board/Diagram";
import type { Colour } from "../board/position";
import { opposite } from "../board/position";
import { WithGuides } from "../cards/guides";
import { Page } from "../shell/Page";
import { Announcer } from "./Announcer";
import { BoardArea } from "./BoardArea";
import { PieceInfo } from "./PieceInfo";
import { PlayerBar } from "./PlayerBar";
import { OpenPanel } from "./panels/OpenPanel";
import { TypedMove } from "./panels/TypedMove";
import { boardStyle, compact } from "./state/layout";
import type { Table } from "./state/table";
import css from "./StudyLayout.module.css";

interface StudyLayoutProps {
  title: string;
  table: Table;
  /** Whether the board waits for a move. */
  ready: boolean;
  arrows: readonly Arrow[];
  /** Lies over the board. */
  overlay?: ComponentChildren;
  /** The panels on the board's other side. With them, the players have their rows too. */
  panels?: ComponentChildren;
  status: ComponentChildren;
  hands: ComponentChildren;
  actions: ComponentChildren;
  /** Comes last. */
  controls?: ComponentChildren;
  class?: string;
}

/** The page of a review, the analysis board or a puzzle. */
export function StudyLayout(props: RenderableProps<StudyLayoutProps>) {
  const { table, panels, actions } = props;
  const player = (colour: Colour, place: "top" | "bottom") =>
    panels && <PlayerBar table={table} colour={colour} place={place} class={css.player} />;
  const twoHands = !!panels && table.view.cards;
  return (
    <Page
      title={props.title}
      width="full"
      class={classes(css.root, twoHands && css.hands, props.class)}
      data-shape="study"
    >
      <WithGuides of={table.view}>
        <div class={css.board} style={boardStyle(table.view)} data-ready={props.ready}>
          {player(opposite(table.bottom), "top")}
          <BoardArea table={table} arrows={props.arrows} class={css.area}>
            {props.overlay}
          </BoardArea>
          {player(table.bottom, "bottom")}
        </div>
        {panels && <div class={css.left}>{panels}</div>}
        <div class={css.right}>
          <div class={css.status}>{props.status}</div>
          {props.hands}
          {actions && <div class={css.actions}>{actions}</div>}
          <TypedMove table={table} />
          {props.children}
          <PieceInfo table={table} class={css.info} />
          {props.controls}
        </div>
        <OpenPanel table={table} layout={compact} />
        <Announcer table={table} />
      </WithGuides>
    </Page>
  );
}
