import { batch, signal } from "@preact/signals";
import type { GameEvent, View } from "../../../api/types";
import { isPlayer } from "./history";

/**
 * Milliseconds that an event stays before the next of the other side's follows it. The server starts a player's clock
 * `onTheClock` late for each action of the computer's turn that has to wait.
 */
const pace = { move: 300, furtherMove: 800, card: 1000, onTheClock: 450 };

/** Someone who has missed more than this many events is shown the present at once. */
const longestReplay = 30;

/**
 * Lets the log be seen one event at a time. The computer's whole turn arrives at once, and so does all that was missed
 * while offline; a person's own actions, and those that come slowly anyway, show without delay.
 */
export class Playback {
  /** How many events of the log are in sight. */
  readonly shown = signal(0);

  private view: View | undefined;
  private shownAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onShow: (event: GameEvent, index: number) => void) {}

  follow(view: View): void {
    const previous = this.view;
    this.view = view;
    const common = previous ? commonLength(previous.log, view.log) : view.log.length;
    if (!previous || common < this.shown.peek()) this.shown.value = common;
    if (view.log.length - this.shown.peek() > longestReplay) this.shown.value = view.log.length;
    this.advance();
  }

  /** Shows the rest at once. Each event is still told of, so that a screen reader misses none. */
  finish(): void {
    batch(() => this.advance(true));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(hurry = false): void {
    this.stop();
    const { view } = this;
    for (let index = this.shown.peek(); view && index < view.log.length; index++) {
      const event = view.log[index] as GameEvent;
      const wait = this.shownAt + pause(view, event, view.log[index - 1]) - performance.now();
      if (wait > 0 && !hurry) {
        this.timer = setTimeout(() => this.advance(), wait);
        return;
      }
      if (isPlayer(event.by)) this.shownAt = performance.now();
      this.shown.value = index + 1;
      this.onShow(event, index);
    }
  }
}

/** An action that was hidden, or is now, is still the same one: the fog has lifted, or the device has changed hands. */
function commonLength(a: readonly GameEvent[], b: readonly GameEvent[]): number {
  const differs = a.findIndex(
    (event, index) => !b[index] || !(event.action === b[index].action || event.hidden || b[index].hidden),
  );
  return differs < 0 ? a.length : differs;
}

function pause(view: View, event: GameEvent, before: GameEvent | undefined): number {
  if (!isPlayer(event.by) || event.by === view.seat || view.opponent === "here") return 0;
  if (view.cards) return view.clocks || view.opponent === "friend" ? pace.onTheClock : pace.card;
  if (view.opponent !== "computer") return 0;
  if (before?.by === event.by) return view.clocks ? pace.onTheClock : pace.furtherMove;
  return view.clocks ? 0 : pace.move;
}
