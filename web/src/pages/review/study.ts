import { batch, signal } from "@preact/signals";
import type { AnnotatedMove, RuleSet } from "../../api/types";
import { playSound, soundOf } from "../../kit/shell/sounds";
import type { Subject } from "../../kit/table/reviews";
import { LocalGame, OpenTable, type Position, readPosition } from "../../kit/table/state/local";
import { toastError } from "../../ui/toast";
import { eventOf, graft, lengthAt, lineFrom, newRoot, pathTo, recordAt, type Step } from "./tree";

/** The signs for PGN's first glyphs, by number. */
const glyphs = ["", "!", "?", "!!", "??", "!?", "?!"];

/** A board that can be played on by both sides, and remembers every line that was tried. */
export class Study {
  readonly root = newRoot();
  /** The steps that it was opened with, the root first. */
  readonly game: Step[];
  readonly rules: RuleSet;
  readonly table: OpenTable;
  /** The step that was last asked for; the board follows as soon as it can. */
  readonly cursor;
  readonly shown;
  /** Rises whenever the tree changes. */
  readonly revision = signal(0);

  private readonly positions = new WeakMap<Step, Promise<Position>>();

  static async open(subject: Subject, signal: AbortSignal): Promise<Study> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const { rules, actions } = subject;
    return new Study(subject, seed, await readPosition({ rules, actions, seed }, signal));
  }

  private constructor(
    subject: Subject,
    private readonly seed: number,
    end: Position,
  ) {
    const step = graft(this.root, [...subject.actions, ...end.rolled], end.view.log).at(-1) ?? this.root;
    this.game = lineFrom(this.root);
    this.rules = end.view.rules;
    this.cursor = signal(step);
    this.shown = signal({ step, position: end });
    const local = new LocalGame(end.view, ({ action }) => this.play(this.shown.peek().step, [action]), subject.names);
    this.table = new OpenTable(local, subject.bottom);
  }

  async go(step: Step): Promise<void> {
    this.cursor.value = step;
    try {
      const position = await this.positionAt(step);
      if (this.cursor.peek() === step) this.show(step, position);
    } catch (error) {
      this.cursor.value = this.shown.peek().step;
      toastError(error);
    }
  }

  /** Goes to a step of the line that it was opened with, if there is one of that number. */
  async goTo(place: number): Promise<void> {
    const step = this.game[place];
    if (step) await this.go(step);
  }

  /** Goes some steps back or forward; an infinite number goes to either end. */
  step(by: number): void {
    const here = this.cursor.peek();
    const way = by < 0 ? pathTo(here).reverse() : lineFrom(here);
    void this.go(way[Math.min(Math.abs(by), way.length - 1)] ?? here);
  }

  /** Goes to the next alternative to this step. */
  sidestep(): void {
    const here = this.cursor.peek();
    const siblings = here.parent?.children ?? [here];
    void this.go(siblings.at((siblings.indexOf(here) + 1) % siblings.length) ?? here);
  }

  /** Adds a line after a step, and goes to one of its actions: the last, unless told. */
  async play(from: Step, actions: string[], stop = actions.length - 1): Promise<void> {
    try {
      await this.go((await this.add(from, actions))[stop] ?? from);
    } catch (error) {
      toastError(error);
    }
  }

  /** Changes the tree, and redraws what shows it. */
  edit(change: () => void): void {
    change();
    this.revision.value++;
  }

  /** Adds an annotator's comments and variations to the line that follows a step. A null move cuts a line short. */
  async annotate(from: Step, moves: readonly AnnotatedMove[], signal: AbortSignal): Promise<void> {
    const cut = moves.findIndex(({ action }) => action === "--" || action === "shuffle");
    const line = cut < 0 ? moves : moves.slice(0, cut);
    const steps = await this.add(
      from,
      line.map(({ action }) => action),
    );
    for (const [place, move] of line.entries()) {
      const step = steps[place];
      if (!step?.parent || signal.aborted) continue;
      const comment = [step.comment, move.before, move.comment].join(" ").replace(/\[%[^\]]*\]/g, "");
      this.edit(() => {
        step.comment = comment.trim();
        step.glyph ??= move.glyphs?.map((number) => glyphs[number]).find(Boolean);
      });
      for (const variation of move.variations ?? []) {
        // One that runs past a draw can't be played, and the others still can.
        await this.annotate(step.parent, variation, signal).catch(() => undefined);
      }
    }
  }

  private async add(from: Step, actions: string[]): Promise<Step[]> {
    const known = this.follow(from, actions);
    if (known) return known;
    const { view, rolled } = await this.read([...recordAt(from), ...actions], lengthAt(from));
    const steps = graft(from, [...actions, ...rolled], view.log);
    this.revision.value++;
    return steps;
  }

  /** The step of each action, if the tree has them all. */
  private follow(from: Step, actions: readonly string[]): Step[] | undefined {
    const steps: Step[] = [];
    let at: Step | undefined = from;
    for (const action of actions) {
      if (!/^(shuffle|start) /.test(action)) at = at.children.find((child) => child.actions[0] === action);
      if (!at) return undefined;
      steps.push(at);
    }
    return steps;
  }

  private read(actions: string[], log_from: number): Promise<Position> {
    return readPosition({ rules: this.rules, actions, log_from, seed: this.seed });
  }

  private positionAt(step: Step): Promise<Position> {
    const position = this.positions.get(step) ?? this.read(recordAt(step), lengthAt(step));
    this.positions.set(step, position);
    position.catch(() => this.positions.delete(step));
    return position;
  }

  private show(step: Step, position: Position): void {
    const event = step.parent === this.shown.peek().step && eventOf(step);
    const sound = event && soundOf(event);
    if (sound) playSound(sound);
    batch(() => {
      this.table.deselect();
      this.table.game.show({ ...position.view, log_from: 0, log: pathTo(step).flatMap(({ events }) => events) });
      this.shown.value = { step, position };
    });
    // Stepping then waits for no network.
    for (const near of [step.children[0], step.parent]) if (near) void this.positionAt(near);
  }
}
