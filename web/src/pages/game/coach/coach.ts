import { batch, signal } from "@preact/signals";
import type { Option } from "../../../api/types";
import { t } from "../../../i18n";
import { coachOn } from "../../../kit/shell/preferences";
import { explain, type HabitNote, type Remark, readAdvice } from "../../../kit/table/coach";
import type { Adviser, Attempt, Table } from "../../../kit/table/state/table";
import { toast, toastError } from "../../../ui/toast";
import { habitNames } from "./habits";

export interface Speech extends Remark {
  title: string;
  tone: "refusal" | "warning" | "praise" | "advice";
}

/** A move waits for the coach this many milliseconds at most, and never for more than this share of the time left. */
const patience = { longest: 3000, share: 0.05 };

/** The coach of one game. It judges nothing itself: it asks the server, and decides what is worth saying. */
export class Coach implements Adviser {
  readonly speech = signal<Speech | undefined>(undefined);
  /** Every habit that has been mentioned, oldest first. None is praised or advised twice. */
  readonly noticed = signal<HabitNote[]>([]);

  constructor(private readonly table: Table) {}

  private get active(): boolean {
    const { view, connection } = this.table;
    return coachOn.value && view.opponent === "computer" && !view.occasion?.tournament && !connection.offline.value;
  }

  private get patience(): number {
    const { table } = this;
    const timed = table.seat && table.view.clocks?.running === table.seat;
    return timed ? Math.min(patience.longest, patience.share * table.timeLeft(table.seat)) : patience.longest;
  }

  /** Holds an action back, shown on the board, until it is known to be no blunder. */
  async review(option: Option): Promise<void> {
    const { table } = this;
    this.speech.value = undefined;
    table.held.value = option;
    const asking = this.active ? readAdvice(table.connection, table.view.seq, option.action, this.patience) : undefined;
    const advice = asking && (await asking.catch(() => toast(t("game.coach-couldnt-look"))));
    if (table.held.value !== option) return;
    const note = advice ? this.firstNew(advice.habits) : undefined;
    if (advice?.warning) {
      this.speech.value = { ...advice.warning, title: t("game.careful"), tone: "warning" };
      return;
    }
    this.proceed();
    if (note)
      this.speech.value = { title: habitNames[note.habit], text: note.text, tone: note.kept ? "praise" : "advice" };
  }

  async refused(attempt: Attempt): Promise<void> {
    if (!this.active) return;
    const { seq } = this.table.view;
    try {
      const remark = await explain(this.table.connection, attempt);
      const current = seq === this.table.view.seq && !this.table.held.value;
      if (remark.text && current) this.speech.value = { ...remark, title: t("game.not-allowed"), tone: "refusal" };
    } catch (error) {
      toastError(error);
    }
  }

  /** Plays the action that is held. */
  proceed(): void {
    const option = this.table.held.value;
    batch(() => {
      this.dismiss();
      if (option) this.table.connection.act(option);
    });
  }

  /** Stops talking, and puts back any action that is held. */
  dismiss(): void {
    this.speech.value = undefined;
    this.table.held.value = undefined;
  }

  private firstNew(notes: HabitNote[]): HabitNote | undefined {
    const known = this.noticed.value;
    const note = notes.find(({ habit, kept }) => !known.some((old) => old.habit === habit && old.kept === kept));
    if (note) this.noticed.value = [...known, note];
    return note;
  }
}
