import type { LiveGame } from "../../api/clubs";
import { gameAddress } from "../../api/games";
import { t } from "../../i18n";
import { useNow } from "../../ui/useNow";
import { Diagram } from "../board/Diagram";
import { WithPieces, withStandard } from "../board/pieceSet";
import type { Colour } from "../board/position";
import { formatTime, playerName } from "../words/names";
import css from "./LiveBoard.module.css";

interface LiveBoardProps {
  game: LiveGame;
  /** When its clocks were read, by Date.now. */
  received: number;
}

const nameOf = (game: LiveGame, colour: Colour) => playerName({ ...game, seat: "none" }, colour);

function Side({ game, received, colour }: LiveBoardProps & { colour: Colour }) {
  const running = game.clocks?.running === colour;
  const now = useNow(running, 500);
  const left = game.clocks && game.clocks[`${colour}_ms`] - (running ? now - received : 0);
  return (
    <span class={css.side} data-active={game.to_act === colour || undefined}>
      <bdi>{nameOf(game, colour)}</bdi> {left !== undefined && <span>{formatTime(left).replace(/\.\d$/, "")}</span>}
    </span>
  );
}

/** A game in play, small, as a spectator sees it. */
export function LiveBoard(props: LiveBoardProps) {
  const { game } = props;
  const label = t("clubs.watch-game", { white: nameOf(game, "white"), black: nameOf(game, "black") });
  return (
    <a class={css.root} href={gameAddress(game.id)} title={label}>
      <Side {...props} colour="black" />{" "}
      <WithPieces pieces={withStandard(game.pieces)}>
        <Diagram board={game.board} holes={game.holes} />
      </WithPieces>
      <Side {...props} colour="white" />
    </a>
  );
}
