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

const home = "d4";

/** The piece amid others to capture and to jump. No move of any piece leads from a white one to the black king. */
function practiceBoard(pieces: PieceSet<PieceLook>, tried: PieceLook): string {
  const [white, black] = [(name: string) => pieces.letterOf(name), (name: string) => pieces.letterOf(name, "black")];
  const others = { d6: black("pawn"), d8: black("knight"), f6: black("pawn"), b5: black("pawn"), f4: white("pawn") };
  const kings = { h7: black("king"), ...(tried.kind !== "king" && { a1: white("king") }) };
  return formatBoard(new Map(Object.entries({ ...others, ...kings, [home]: tried.letter })));
}

/** The position after some moves, with no cards or clocks. Black passes, unless it must get out of check. */
async function practise(draft: RuleSet, board: string, played: readonly string[], signal: AbortSignal) {
  const { pieces, ranks, advanced, chess } = await writeDrawn(draft, signal);
  const rules = {
    base: advanced ? "advanced" : "chess",
    chess: { start: `${board} w - - 0 1`, promote_to: chess.promote_to },
    pieces,
    ...(advanced && { ranks, advanced: { ...advanced, declare: false } }),
  };
  const after = async (actions: string[]) => {
    const { view } = await reply(api.POST("/api/v1/positions", { body: { rules, actions }, signal }));
    return { actions, view };
  };
  const now = await after([...played]);
  return now.view.to_act === "black" && !now.view.check ? after([...played, "--"]) : now;
}

interface Played {
  actions: readonly string[];
  last?: Option;
}

function Practice({ rules, tried }: { rules: RuleSet; tried: PieceLook }) {
  const pieces = usePieces();
  const board = practiceBoard(pieces, tried);
  const [{ actions, last }, setPlayed] = useState<Played>({ actions: [] });
  const [selected, setSelected] = useState<string | undefined>(home);
  const { value, error } = useLoad(actions.join(" "), (signal) => practise(rules, board, actions, signal));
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
  const state = view?.phase === "over" ? "over" : view?.to_act === "black" ? "check" : "free";

  return (
    <>
      <div class={css.board}>
        <Board
          board={view?.board ?? board}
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
          {t("invent.try-state", { state })}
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
export function TryStep({ draft, look }: StepProps) {
  const parent = usePieces().named(look.from);
  const [earning, setEarning] = useState(false);
  const tried = earning && parent ? parent : look;
  return (
    <div class={css.root}>
      <Practice key={tried.name} rules={draft.rules} tried={tried} />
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
