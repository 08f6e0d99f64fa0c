import { batch, signal } from "@preact/signals";
import type { Colour } from "../../kit/board/position";
import { type Fault, type Judgement, readReview } from "./api";
import type { Study } from "./study";
import { eventOf, type Step } from "./tree";

/** The computer's judgements of the game that a study was opened with. They come in a few at a time. */
export class Review {
  readonly judgements = signal<ReadonlyMap<Step, Judgement>>(new Map());
  readonly error = signal<unknown>(undefined);
  private readonly next = signal(0);

  /** `actions` is as much of the game's record as the computer can judge. */
  constructor(
    readonly study: Study,
    readonly actions: string[],
  ) {}

  /** From 0 to 1. */
  get progress(): number {
    return this.actions.length > 0 ? this.next.value / this.actions.length : 1;
  }

  /** Starts, or goes on after an error. */
  async run(): Promise<void> {
    const { rules, game, lifetime: signal } = this.study;
    this.error.value = undefined;
    try {
      while (this.next.peek() < this.actions.length) {
        const part = await readReview({ rules, actions: this.actions, from: this.next.peek() }, signal);
        const all = new Map(this.judgements.peek());
        for (const judgement of part.judgements) {
          const step = game.find(({ parent, index }) => parent && index === judgement.index);
          if (step) all.set(step, judgement);
        }
        batch(() => {
          this.judgements.value = all;
          this.next.value = part.next;
        });
      }
    } catch (error) {
      if (!signal.aborted) this.error.value = error;
    }
  }

  /** A player's judged steps, or only those with one kind of fault. */
  by(colour: Colour, fault?: Fault): [Step, Judgement][] {
    return [...this.judgements.value].filter(
      ([step, judgement]) => eventOf(step)?.by === colour && (!fault || judgement.fault === fault),
    );
  }
}
