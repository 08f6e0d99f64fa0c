import { RotateCcw } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { api, reply } from "../../../api/http";
import type { RuleSet } from "../../../api/rules";
import type { Option } from "../../../api/types";
import { useLoad } from "../../../api/useLoad";
import { t } from "../../../i18n";
import { Board } from "../../../kit/board/Board";
import type { Mark } from "../../../kit/board/Diagram";
import { type PieceLook, type PieceSet, usePieces } from "../../../kit/board/pieceSet";
import { formatBoard } from "../../../kit/board/position";
import { writeDrawn } from "../../../kit/editor/rays";
import { Button } from "../../../ui/Button";
import { Segmented } from "../../../ui/fields";
import { Problem } from "../../../ui/states";
import { capital } from "../../../ui/text";
import type { StepProps } from "./step";
import css from "./TryStep.module.css";

/** A position to practise in, and the square of the piece that is tried. */
interface Setup {
  fen: string;
  home: string;
}

/**
 * The piece amid others to capture and to jump. No move of any piece leads from the middle or from a1 to the black
 * king. Two deeds need more: a king and rook that may castle, and a black rook that is about to give check.
 */
function setUp(pieces: PieceSet<PieceLook>, tried: PieceLook, deed: string | undefined): Setup {
  const [white, black] = [(name: string) => pieces.letterOf(name), (name: string) => pieces.letterOf(name, "black")];
  const castles = deed === "castling" && (tried.kind === "king" || tried.kind === "rook");
  const home = castles ? (tried.kind === "king" ? "e1" : "a1") : "d4";
  const squares = {
    ...{ d6: black("pawn"), f6: black("pawn"), b5: black("pawn"), d8: black("knight"), h7: black("king") },
    ...(castles ? { e1: white("king"), a1: white("rook") } : tried.kind !== "king" && { a1: white("king") }),
    ...(deed === "first-check" && { g8: black("rook") }),
    f4: white("pawn"),
    [home]: tried.letter,
  };
  const state = castles ? "w Q" : deed === "first-check" ? "b -" : "w -";
  return { fen: `${formatBoard(new Map(Object.entries(squares)))} ${state} - 0 1`, home };
}

/** The position after some moves, with no cards or clocks. Black passes, unless it moves first or is in check. */
async function practise(draft: RuleSet, fen: string, played: readonly string[], signal: AbortSignal) {
  const { pieces, ranks, advanced, chess } = await writeDrawn(draft, signal);
  const rules = {
    base: advanced ? "advanced" : "chess",
    chess: { start: fen, promote_to: chess.promote_to },
    pieces,
    ...(advanced && { ranks, advanced: { ...advanced, declare: false } }),
  };
  const after = async (actions: string[]) => {
    const { view } = await reply(api.POST("/api/v1/positions", { body: { rules, actions }, signal }));
    return { actions, view };
  };
  const now = await after([...played]);
  return played.length && now.view.to_act === "black" && !now.view.check ? after([...played, "--"]) : now;
}

interface Played {
  actions: readonly string[];
  last?: Option;
}

function Practice({ rules, fen, home }: Setup & { rules: RuleSet }) {
  const pieces = usePieces();
  const [{ actions, last }, setPlayed] = useState<Played>({ actions: [] });
  const [selected, setSelected] = useState<string | undefined>(home);
  const { value, error } = useLoad(actions.join(" "), (signal) => practise(rules, fen, actions, signal));
  const shown = useRef(value);
  shown.current = value ?? shown.current;
  const options = value?.view.options ?? [];
  const moves = options.filter(({ from }) => from === selected);
  const canLift = (square: string) => options.some(({ from }) => from === square);

  function press(square: string) {
    const move = moves.find(({ to }) => to === square);
    if (move && value) setPlayed({ actions: [...value.actions, move.action], last: move });
    setSelected(move || (canLift(square) && square !== selected) ? square : undefined);
  }

  function restart() {
    setPlayed({ actions: [] });
    setSelected(home);
  }

  const marks: Record<string, Mark> = moves.length && selected ? { [selected]: "selected" } : {};
  for (const { to = "", captured } of moves) marks[to] = captured ? "capture" : "move";
  const view = shown.current?.view;
  const earned = last?.earned?.map(({ rank }) => pieces.named(rank)?.title ?? rank)[0];
  const state = view?.phase === "over" ? "over" : view?.check ? "check" : view?.to_act;

  return (
    <>
      <div class={css.board}>
        <Board
          board={view?.board ?? fen}
          coordinates
          check={view?.check}
          lastMove={last && [last.from ?? "", last.to ?? ""]}
          marks={marks}
          selected={selected}
          canLift={canLift}
          isTarget={(square) => moves.some(({ to }) => to === square)}
          onLift={setSelected}
          onDrop={(square) => square !== selected && press(square)}
          onTap={press}
          onPoint={() => undefined}
        />
      </div>
      <div class="stack">
        <p role="status">
          {earned && <strong>{t("invent.try-earned", { rank: earned })} </strong>}
          {t("invent.try-state", { state: state ?? "" })}
        </p>
        <Problem error={error} />
        <div class="row">
          <Button icon={RotateCcw} disabled={!actions.length} onClick={restart}>
            {t("invent.try-again")}
          </Button>
        </div>
      </div>
    </>
  );
}

/** A board on which to move a piece about, or earn a rank. The server says what is legal. */
export function TryStep({ draft, entry, look }: StepProps) {
  const pieces = usePieces();
  const parent = pieces.named(look.from);
  const [earning, setEarning] = useState(false);
  const tried = earning && parent ? parent : look;
  return (
    <div class={css.root}>
      <Practice
        key={tried.name}
        rules={draft.rules}
        {...setUp(pieces, tried, earning ? entry.fields.earned : undefined)}
      />
      {parent && (
        <Segmented
          label={t("invent.try-as")}
          value={tried.name}
          options={[look, parent].map(({ name, title }) => ({ value: name, label: capital(title) }))}
          onChange={(name) => setEarning(name === parent.name)}
        />
      )}
    </div>
  );
}
