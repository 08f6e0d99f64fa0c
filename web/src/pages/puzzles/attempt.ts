import { signal } from "@preact/signals";
import type { Option } from "../../api/types";
import { playSound, soundOf } from "../../kit/shell/sounds";
import { LocalGame, OpenTable, type Position, readPosition, viewWithPieces } from "../../kit/table/state/local";
import { sleep } from "../../ui/motion";
import { toastError } from "../../ui/toast";
import { hintsTaken, markHelped, markSolved, type Puzzle, type PuzzleGame, solverOf } from "./progress";

/** Milliseconds that a move stays on the board before it is answered, or taken back. */
const beat = 450;

/** One try at a puzzle. */
export class PuzzleAttempt {
  readonly table: OpenTable;
  readonly state = signal<"fresh" | "right" | "wrong" | "solved">("fresh");
  private done = 0;

  static async open(game: PuzzleGame, puzzle: Puzzle, signal: AbortSignal): Promise<PuzzleAttempt> {
    const rules = { base: game, chess: { start: puzzle.fen }, deck: puzzle.hand && { starting_deck: puzzle.hand } };
    return new PuzzleAttempt(puzzle, await readPosition({ rules, pieces: true }, signal));
  }

  private constructor(
    readonly puzzle: Puzzle,
    readonly start: Position,
  ) {
    this.table = new OpenTable(new LocalGame(viewWithPieces(start), (option) => this.try(option)), solverOf(puzzle));
  }

  /** The move that is due. */
  get answer(): Option | undefined {
    return this.table.view.options.find(({ action }) => action === this.puzzle.solution[this.done]);
  }

  /** The hints that have been taken for the move that is due. */
  get hints(): number {
    return hintsTaken(this.puzzle, this.done);
  }

  hint(): void {
    this.table.deselect();
    this.state.value = "fresh";
    markHelped(this.puzzle, this.done, this.hints + 1);
  }

  private async try({ action }: Option): Promise<void> {
    if (action !== this.puzzle.solution[this.done]) {
      markHelped(this.puzzle, this.done);
      this.state.value = "wrong";
      await sleep(beat);
      return;
    }
    try {
      // Both are fetched first, so that a lost connection never strands the board on the defender's move.
      const defended = !this.puzzle.hand && this.done + 1 < this.puzzle.solution.length;
      const [played, answered] = await Promise.all([this.after(1), defended ? this.after(2) : undefined]);
      this.show(played);
      if (answered) await sleep(beat).then(() => this.show(answered));
    } catch (error) {
      toastError(error);
    }
  }

  private after(more: number): Promise<Position> {
    const actions = [...this.start.rolled, ...this.puzzle.solution.slice(0, this.done + more)];
    return readPosition({ rules: this.start.view.rules, actions, seat: solverOf(this.puzzle) });
  }

  private show({ view }: Position): void {
    const solved = ++this.done === this.puzzle.solution.length;
    const event = view.log.at(-1);
    const sound = solved ? "end" : event && soundOf(event);
    if (sound) playSound(sound);
    if (solved) markSolved(this.puzzle);
    this.state.value = solved ? "solved" : "right";
    this.table.game.show(view);
  }
}
