import { batch, signal } from "@preact/signals";
import { mayPass } from "../../api/http";
import { checkRules } from "../../api/rules";
import type { AnnotatedMove, RuleSet } from "../../api/types";
import { playSound, soundOf } from "../../kit/shell/sounds";
import type { Subject } from "../../kit/table/reviews";
import { LocalGame, OpenTable, type Position, readPosition, viewWithPieces } from "../../kit/table/state/local";
import { toastError } from "../../ui/toast";
import { retry } from "./api";
import { StoredLines } from "./storedLines";
import {
  eventOf,
  follow,
  graft,
  lengthAt,
  lineFrom,
  newStep,
  pathTo,
  playable,
  promote,
  prune,
  recordAt,
  type Step,
} from "./tree";

/** The share code of some rules without what has no bearing on play. Rules that are no longer valid have none. */
async function playCode(rules: RuleSet, signal: AbortSignal): Promise<string | undefined> {
  return (await checkRules({ ...rules, name: "", notes: "", clock: "", clock_black: "" }, signal)).sheet?.code;
}

/** A board that can be played on by both sides, and keeps every line that was tried. */
export class Study {
  readonly root = newStep();
  /** The steps that were played, the root first. The analysis board has none. */
  readonly game: Step[];
  readonly stored: StoredLines;
  readonly rules: RuleSet;
  readonly table: OpenTable;
  /** The step that was last asked for; the board follows as soon as it can. */
  readonly cursor;
  readonly shown;
  /** Rises whenever the tree changes. */
  readonly revision = signal(0);

  /** How many imported or stored lines could not be played. */
  readonly leftOut = signal(0);
  /** Settles once the imported and the stored lines are in the tree. */
  loaded = Promise.resolve();

  private readonly positions = new WeakMap<Step, Promise<Position>>();

  /** Opens a game for review, or given its rules' share code an analysis board. It lasts until the signal. */
  static async open(subject: Subject, signal: AbortSignal, code?: string): Promise<Study> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const { rules, actions } = subject;
    const end = await readPosition({ rules, actions, seed, pieces: true }, signal);
    return new Study(subject, seed, end, signal, code, code ? undefined : await playCode(end.view.rules, signal));
  }

  private constructor(
    subject: Subject,
    private readonly seed: number,
    end: Position,
    readonly lifetime: AbortSignal,
    code: string | undefined,
    played: string | undefined,
  ) {
    const step = graft(this.root, [...subject.actions, ...end.rolled], end.view.log).at(-1) ?? this.root;
    this.game = code ? [] : lineFrom(this.root);
    // A game is known by its rules and its moves, so one that is imported again finds its lines.
    const { base, chess } = end.view.rules;
    const named = (rules: string) => [rules, ...recordAt(step)].join(".");
    const byStart = named(code ?? `${base} ${chess.start}`);
    this.stored = played ? new StoredLines(named(`game ${played}`), byStart) : new StoredLines(byStart);
    this.rules = end.view.rules;
    this.cursor = signal(step);
    this.shown = signal({ step, position: end });
    const local = new LocalGame(
      viewWithPieces(end),
      ({ action }) => this.play(this.shown.peek().step, [action]),
      subject.names,
    );
    this.table = new OpenTable(local, subject.bottom);
  }

  get mainLine(): Step[] {
    return this.lineAfter(this.root);
  }

  /** A step and those that follow it. A game's line ends where the game did. */
  lineAfter(step: Step): Step[] {
    return this.game.includes(step) ? this.game.slice(this.game.indexOf(step)) : lineFrom(step);
  }

  /** Whether the user added a step, and so may delete it. */
  isOwn(step: Step): boolean {
    return !!step.parent && step.notes.length === 0 && !this.game.includes(step);
  }

  /** Adds an annotator's lines, then the user's stored ones, and from then on those that another tab stores. */
  load(moves: readonly AnnotatedMove[] = []): Promise<void> {
    const restore = async () => {
      for (const record of this.stored.records) await this.addLater(this.root, record.slice(lengthAt(this.root)));
    };
    const onStorage = ({ key }: StorageEvent) => {
      if (key === this.stored.key) this.loaded = this.loaded.then(restore);
    };
    addEventListener("storage", onStorage, { signal: this.lifetime });
    this.loaded = this.annotate(moves).then(restore);
    return this.loaded;
  }

  async go(step: Step): Promise<void> {
    this.cursor.value = step;
    try {
      const position = await this.positionAt(step);
      if (this.cursor.peek() === step) this.show(step, position);
    } catch (error) {
      this.cursor.value = this.shown.peek().step;
      if (!this.lifetime.aborted) toastError(error);
    }
  }

  /** Goes some steps back or forward; an infinite number goes to either end. */
  step(by: number): void {
    const here = this.cursor.peek();
    const way = by < 0 ? pathTo(here).reverse() : this.lineAfter(here);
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
      await this.go((await this.keep(from, actions))[stop] ?? from);
    } catch (error) {
      toastError(error);
    }
  }

  /** Adds a line of the user's after a step, and stores it. It returns the step of each action. */
  async keep(from: Step, actions: string[]): Promise<Step[]> {
    const steps = await this.add(from, actions);
    const last = steps.at(-1);
    if (last && this.isOwn(last)) this.stored.add(recordAt(last));
    return steps;
  }

  /** Deletes a step and all that follows it, and goes to the one before. */
  remove(step: Step): void {
    const { parent = this.root } = step;
    prune(step);
    this.stored.remove(recordAt(step), this.isOwn(parent) ? recordAt(parent) : []);
    this.revision.value++;
    void this.go(parent);
  }

  promote(step: Step): void {
    promote(step);
    this.stored.promote(recordAt(lineFrom(step).at(-1) ?? step));
    this.revision.value++;
  }

  /** Puts an annotator's notes and variations on the steps of a line's actions: the game's, unless told. */
  async annotate(
    moves: readonly AnnotatedMove[],
    steps = this.game.flatMap((step) => step.actions.map(() => step)),
  ): Promise<void> {
    const line = playable(moves).flatMap((move, place) => {
      const step = steps[place];
      return step ? [{ move, step, offset: place - steps.indexOf(step) }] : [];
    });
    for (const { move, step, offset } of line) {
      step.notes[offset] = { before: move.before, comment: move.comment, glyphs: move.glyphs };
    }
    this.revision.value++;
    for (const { move, step, offset } of line) {
      for (const variation of move.variations ?? []) {
        // One that replaces a shuffle starts with the action that brought the shuffle on.
        const whole = playable([...step.actions.slice(0, offset).map((action) => ({ action })), ...variation]);
        const actions = whole.map(({ action }) => action);
        if (step.parent) await this.annotate(whole, await this.addLater(step.parent, actions, true));
        else this.leftOut.value++;
      }
    }
  }

  /** Adds a line that nobody is waiting for, so it outlasts a lost connection. */
  private addLater(from: Step, actions: string[], apart = false): Promise<Step[]> {
    return retry(() => this.add(from, actions, apart), mayPass).catch(() => {
      this.leftOut.value++;
      return [];
    });
  }

  /** Adds a line, which shares the steps that are there already unless it stands `apart`. */
  private async add(from: Step, actions: string[], apart = false): Promise<Step[]> {
    const known = () => (apart ? [] : follow(from, actions));
    const before = known();
    if (before.length === actions.length) return before;
    const at = before.at(-1) ?? from;
    const rest = actions.slice(before.length);
    const { view, rolled } = await this.read([...recordAt(at), ...rest], lengthAt(at));
    // Meanwhile a second tap, or another tab, may have added some of it.
    if (known().length !== before.length) return this.add(from, actions);
    const steps = graft(at, [...rest, ...rolled], view.log);
    this.revision.value++;
    return [...before, ...steps];
  }

  private read(actions: string[], log_from: number): Promise<Position> {
    return readPosition({ rules: this.rules, actions, log_from, seed: this.seed }, this.lifetime);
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
      this.table.stopPointing();
      this.table.game.show({ ...position.view, log_from: 0, log: pathTo(step).flatMap(({ events }) => events) });
      this.shown.value = { step, position };
    });
    // Stepping then waits for no network.
    for (const near of [step.children[0], step.parent]) if (near) void this.positionAt(near);
  }
}
