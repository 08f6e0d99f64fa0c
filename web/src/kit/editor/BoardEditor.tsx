import { Eraser, Hand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import type { RuleSet } from "../../api/rules";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Field, Segmented, Switch } from "../../ui/fields";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import { Board } from "../board/Board";
import { Piece } from "../board/Piece";
import { usePieces, WithPieces } from "../board/pieceSet";
import { colourOf, inColour } from "../board/pieces";
import { type Colour, files, formatField, type Position, type Size } from "../board/position";
import { groundOf } from "../rulebook/BoardUnder";
import { withValue } from "../rulebook/draft";
import { useLooks } from "./looks";
import type { Editing } from "./RuleRow";
import { resize } from "./resize";
import { StartOptions, sides } from "./StartOptions";
import { StartPocket } from "./StartPocket";
import { isOwnPosition, place, readStart, type Start, usualFen, withField, withPosition, writeStart } from "./start";
import css from "./BoardEditor.module.css";

const lengths = [4, 5, 6, 7, 8].map((value) => ({ value, label: String(value) }));

/** Under the other goals a side may have several. */
const goalsWithOneKing = ["checkmate", "race", "capture-king"];

/** What is not obvious about a start position that is set by hand. */
export function StartNotes({ rules: { chess, advanced } }: { rules: RuleSet }) {
  if (chess.start === "chess960") return <Note>{t("editor.back-rank-shuffled")}</Note>;
  return advanced && isOwnPosition(chess.start) ? <Note>{t("invent.as-it-stands")}</Note> : null;
}

interface BoardEditorProps extends Pick<Editing, "draft"> {
  /** The letter of a piece to have in hand at first. */
  holding?: string | undefined;
}

/** Sets the start position: by hand, with the customary odds, or from a FEN. */
export function BoardEditor(props: BoardEditorProps) {
  return (
    <WithPieces pieces={useLooks(props.draft).all}>
      <StartEditor {...props} />
    </WithPieces>
  );
}

function StartEditor({ draft, holding }: BoardEditorProps) {
  const set = usePieces();
  const { chess, deck } = draft.rules;
  const start = readStart(chess.start, set);
  const standardFen = usualFen(set);
  const { position, size } = start;
  const holes = chess.holes ?? [];
  const kingFile = files[size.files >> 1];
  const kingsOnly = new Map([
    [`${kingFile}1`, set.letterOf("king")],
    [`${kingFile}${size.rows}`, set.letterOf("king", "black")],
  ]);
  /** "move", "erase", "hole", or the letter of the piece to put down. */
  const [tool, setTool] = useState(holding ?? "move");
  const [colour, setColour] = useState<Colour>("white");
  const [onTop, setOnTop] = useState(false);
  const [selected, setSelected] = useState<string>();

  const setText = (text: string) => draft.edit((rules) => withValue(rules, "chess.start", text));
  /** A piece fills the hole that it is put on, and pockets go with the drops. */
  function setStart(next: Start, nextHoles = holes) {
    const text = writeStart(chess.drops ? next : { ...next, pockets: undefined, promoted: [] }, set);
    const open = nextHoles.filter((square) => !next.position.has(square));
    setSelected(undefined);
    draft.edit((rules) => ({ ...rules, chess: { ...rules.chess, start: text, holes: open } }));
  }
  const setPosition = (next: Position) => setStart(withPosition(start, next, set));
  const put = (on: Position, square: string, pieces: string | undefined) =>
    place(on, square, pieces, set, goalsWithOneKing.includes(chess.goal));

  function setSize(change: Partial<Size>) {
    const resized = resize(start, holes, { ...size, ...change }, (piece) => set.kindOf(piece) === "king");
    setStart(withField(start, resized.field, set), resized.holes);
  }

  function toggleHole(square: string) {
    const next = holes.includes(square) ? holes.filter((hole) => hole !== square) : [...holes, square];
    if (position.has(square)) setStart(withPosition(start, put(position, square, undefined), set), next);
    else draft.edit((rules) => withValue(rules, "chess.holes", next));
  }

  function landing(pieces: string, square: string): string {
    const both = pieces + (position.get(square) ?? "");
    const fits =
      both.length === 2 && [...both].every((p) => set.kindOf(p) !== "king" && colourOf(p) === colourOf(pieces));
    return onTop && deck?.stacking && fits ? both : pieces;
  }

  function move(from: string, to: string | undefined) {
    const pieces = position.get(from);
    if (from === to || !pieces) return setSelected(undefined);
    const rest = put(position, from, undefined);
    setPosition(to ? put(rest, to, landing(pieces, to)) : rest);
  }

  function press(square: string) {
    if (tool === "move")
      return selected ? move(selected, square) : setSelected(position.has(square) ? square : undefined);
    if (tool === "hole" || (tool === "erase" && holes.includes(square))) return toggleHole(square);
    const pieces = tool === "erase" ? undefined : landing(inColour(tool, colour), square);
    setPosition(put(position, square, pieces === position.get(square) ? undefined : pieces));
  }

  const letters = set.all.toSorted((a, b) => Number(!!a.from) - Number(!!b.from)).map(({ letter }) => letter);
  const toolButton = (name: string, label: string, face: ComponentChildren) => (
    <button
      key={name}
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={tool === name}
      onClick={() => {
        setTool(name);
        setSelected(undefined);
      }}
    >
      {face}
    </button>
  );
  const problem = draft.typed
    ? undefined
    : draft.problems.find(({ key }) => key === "chess.start" || key === "chess.holes");

  return (
    <div class={css.frame} data-rule="chess.start">
      <div class={css.root}>
        <div class={classes("stack", css.board)}>
          <div class={css.shape} style={{ "--share": Math.min(1, size.files / size.rows) }}>
            {" "}
            <Board
              board={formatField(start)}
              coordinates
              {...groundOf(draft.rules)}
              marks={selected ? { [selected]: "selected" } : {}}
              selected={selected}
              canLift={(square) => position.has(square)}
              isTarget={() => tool !== "move" || selected !== undefined}
              onLift={setSelected}
              // A piece that is dropped off the board is said to land where it stood.
              onDrop={(square) => selected && move(selected, square === selected ? undefined : square)}
              onTap={press}
              onPoint={() => undefined}
            />
          </div>
          <fieldset class={css.palette} aria-label={t("editor.what-press-on")}>
            {toolButton("move", t("editor.move-pieces"), <Hand size={22} aria-hidden="true" />)}
            {toolButton("erase", t("editor.remove-pieces"), <Eraser size={22} aria-hidden="true" />)}
            {letters.map((letter) => {
              const piece = inColour(letter, colour);
              return toolButton(
                letter,
                t("editor.place-piece", { piece: set.describe(piece) }),
                <Piece piece={piece} class={css.palettePiece} />,
              );
            })}
          </fieldset>
        </div>

        <div class="stack">
          <Segmented label={t("editor.pieces-to-place")} value={colour} options={sides} onChange={setColour} />
          {deck?.stacking && <Switch label={t("editor.stack-on-piece")} value={onTop} onChange={setOnTop} />}
          <Switch
            label={t("editor.hole-tool")}
            value={tool === "hole"}
            onChange={(on) => {
              setTool(on ? "hole" : "move");
              setSelected(undefined);
            }}
          />
          {chess.drops && (
            <StartPocket
              colour={colour}
              pockets={start.pockets ?? ""}
              onChange={(pockets) => setStart({ ...start, pockets })}
            />
          )}
          <Segmented
            label={t("editor.files")}
            value={size.files}
            options={lengths}
            onChange={(n) => setSize({ files: n })}
          />
          <Segmented
            label={t("editor.rows")}
            value={size.rows}
            options={lengths}
            onChange={(n) => setSize({ rows: n })}
          />
          <StartOptions start={start} castling={chess.castling} onChange={setStart} />
        </div>

        <div class={css.foot}>
          <StartNotes rules={draft.rules} />
          <div class="row">
            <Button onClick={() => setText("standard")}>{t("editor.usual-position")}</Button>
            <Button onClick={() => setPosition(kingsOnly)}>{t("editor.kings-only")}</Button>
          </div>
          <Field label="FEN" error={problem && errorText(problem.message)}>
            <input
              class={css.fen}
              dir="ltr"
              spellcheck={false}
              autocapitalize="none"
              value={chess.start === "standard" ? standardFen : chess.start}
              onFocus={(event) => event.currentTarget.select()}
              onInput={({ currentTarget: { value } }) => setText(value.trim() === standardFen ? "standard" : value)}
            />
          </Field>
        </div>
      </div>
    </div>
  );
}
