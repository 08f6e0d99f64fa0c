import { Eraser, Hand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/http";
import type { RuleSet } from "../../api/rules";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Chips, toggled } from "../../ui/Chips";
import { Field, Segmented, Switch } from "../../ui/fields";
import { Note } from "../../ui/states";
import { classes } from "../../ui/text";
import { Board } from "../board/Board";
import { Piece } from "../board/Piece";
import { usePieces, WithPieces } from "../board/pieceSet";
import { colourOf, inColour } from "../board/pieces";
import { type Colour, formatBoard, type Position } from "../board/position";
import { withValue } from "../rulebook/draft";
import { useLooks } from "./looks";
import type { Editing } from "./RuleRow";
import {
  castlingRights,
  isOwnPosition,
  odds,
  oddsSquare,
  place,
  possibleRights,
  readStart,
  type Start,
  toggleOdds,
  usualFen,
  withPosition,
  writeStart,
} from "./start";
import css from "./BoardEditor.module.css";

const sides = [
  { value: "white", label: "White" },
  { value: "black", label: "Black" },
] as const;

/** What is not obvious about a start position that is set by hand. */
export function StartNotes({ rules: { chess, advanced } }: { rules: RuleSet }) {
  if (chess.start === "chess960")
    return <Note>The back rank is shuffled for each game. A change here makes one fixed position instead.</Note>;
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
  const kingsOnly = new Map([
    ["e1", set.letterOf("king")],
    ["e8", set.letterOf("king", "black")],
  ]);
  const { position } = start;
  /** "move", "erase", or the letter of the piece to put down. */
  const [tool, setTool] = useState(holding ?? "move");
  const [colour, setColour] = useState<Colour>("white");
  const [onTop, setOnTop] = useState(false);
  const [selected, setSelected] = useState<string>();

  const setText = (text: string) => draft.edit((rules) => withValue(rules, "chess.start", text));
  const setStart = (next: Start) => setText(writeStart(next, set));
  const setPosition = (next: Position) => {
    setSelected(undefined);
    setStart(withPosition(start, next, set));
  };

  function landing(pieces: string, square: string): string {
    const both = pieces + (position.get(square) ?? "");
    const fits =
      both.length === 2 && [...both].every((p) => set.kindOf(p) !== "king" && colourOf(p) === colourOf(pieces));
    return onTop && deck?.stacking && fits ? both : pieces;
  }

  function move(from: string, to: string | undefined) {
    const pieces = position.get(from);
    if (from === to || !pieces) return setSelected(undefined);
    const rest = place(position, from, undefined, set);
    setPosition(to ? place(rest, to, landing(pieces, to), set) : rest);
  }

  function press(square: string) {
    if (tool === "move")
      return selected ? move(selected, square) : setSelected(position.has(square) ? square : undefined);
    const pieces = tool === "erase" ? undefined : landing(inColour(tool, colour), square);
    setPosition(place(position, square, pieces === position.get(square) ? undefined : pieces, set));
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
  const problem = draft.typed ? undefined : draft.problems.find(({ key }) => key === "chess.start");
  const possible = possibleRights(position, set);
  const rights = [...start.castling];

  return (
    <div class={css.frame} data-rule="chess.start">
      <div class={css.root}>
        <div class={classes("stack", css.board)}>
          <Board
            board={formatBoard(position)}
            coordinates
            hill={chess.hill}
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
          <fieldset class={css.palette} aria-label="What a press on the board does">
            {toolButton("move", "Move pieces", <Hand size={22} aria-hidden="true" />)}
            {toolButton("erase", "Remove pieces", <Eraser size={22} aria-hidden="true" />)}
            {letters.map((letter) => {
              const piece = inColour(letter, colour);
              return toolButton(
                letter,
                `Place a ${set.describe(piece)}`,
                <Piece piece={piece} class={css.palettePiece} />,
              );
            })}
          </fieldset>
        </div>

        <div class="stack">
          <Segmented label="Pieces to place" value={colour} options={sides} onChange={setColour} />
          {deck?.stacking && <Switch label="Stack on a piece of the same side" value={onTop} onChange={setOnTop} />}
          {sides.map((side) => {
            const options = odds.map(({ label, square }) => ({ label, value: oddsSquare(square, side.value) }));
            const label = `${side.label} plays without`;
            return (
              <div key={side.value} class={classes("field", css.chips)}>
                <span class="field-label">{label}</span>
                <Chips
                  many
                  label={label}
                  options={options}
                  chosen={options.map(({ value }) => value).filter((square) => !position.has(square))}
                  onPick={(square) => setPosition(toggleOdds(position, square, set))}
                />
              </div>
            );
          })}
          <Segmented
            label="First to move"
            value={start.turn}
            options={sides}
            onChange={(turn) => setStart({ ...start, turn })}
          />
          {chess.castling && (
            <div class={classes("field", css.chips)}>
              <span class="field-label">May castle</span>
              <Chips
                many
                label="May castle"
                options={castlingRights.map(({ letter, label }) => ({
                  value: letter,
                  label,
                  disabled: !possible.includes(letter),
                }))}
                chosen={rights.filter((letter) => possible.includes(letter))}
                onPick={(letter) => setStart({ ...start, castling: toggled(possible, rights, letter).join("") })}
              />
            </div>
          )}
        </div>

        <div class={css.foot}>
          <StartNotes rules={draft.rules} />
          <div class="row">
            <Button onClick={() => setText("standard")}>Usual position</Button>
            <Button onClick={() => setPosition(kingsOnly)}>Kings only</Button>
          </div>
          <Field label="FEN" error={problem && errorText(problem.message)}>
            <input
              class={css.fen}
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
