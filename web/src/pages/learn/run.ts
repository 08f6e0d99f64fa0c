import { batch, signal } from "@preact/signals";
import { errorText } from "../../api/http";
import type { Option } from "../../api/types";
import { t } from "../../i18n";
import { list } from "../../i18n/formats";
import { playSound } from "../../kit/shell/sounds";
import { explainAfter, type Remark } from "../../kit/table/coach";
import { type BareView, LocalGame, OpenTable, readPosition, viewWithPieces } from "../../kit/table/state/local";
import type { Adviser, Attempt } from "../../kit/table/state/table";
import { reducedMotion, sleep } from "../../ui/motion";
import type { Lesson, Scene, Step } from "./course/lesson";
import { finish } from "./progress";

/** Time to see one move before the next thing happens on the board. */
const beat = () => sleep(reducedMotion() ? 0 : 550);

const isChance = (action: string | undefined) => action?.startsWith("shuffle") === true;

async function viewOf({ rules, actions }: Scene): Promise<BareView> {
  return viewWithPieces(await readPosition({ rules, actions, seat: "white", pieces: true }));
}

/** One go through a lesson. The learner is White. */
export class LessonRun implements Adviser {
  readonly table: OpenTable;
  readonly index = signal(0);
  /** "busy" while the board is changing; "done" once the step waits only to be left. */
  readonly phase = signal<"task" | "busy" | "done">("task");
  /** Why the last try didn't do the task, or the answer to a try that was meant to be refused. */
  readonly remark = signal<Remark | undefined>(undefined);
  readonly found = signal<string[]>([]);
  readonly hinted = signal(false);
  private readonly game: LocalGame;

  static async begin(lesson: Lesson): Promise<LessonRun> {
    const scene = lesson.steps[0]?.scene as Scene;
    return new LessonRun(lesson, scene, await viewOf(scene));
  }

  private constructor(
    readonly lesson: Lesson,
    private scene: Scene,
    view: BareView,
  ) {
    this.game = new LocalGame(view, (option) => this.attempting(() => this.played(option)));
    this.table = new OpenTable(this.game);
    this.table.adviser = this;
  }

  get step(): Step {
    return this.lesson.steps[this.index.value] as Step;
  }

  get finished(): boolean {
    return this.phase.value === "done" && this.index.value === this.lesson.steps.length - 1;
  }

  review(option: Option): void {
    if (this.phase.value === "task" && !this.step.tap) this.game.act(option);
  }

  refused(attempt: Attempt): void {
    void this.attempting(async () => {
      this.remark.value = await explainAfter(this.scene, attempt);
      if (attempt.from + attempt.to === this.step.attempt) this.succeed();
    });
  }

  tapped(...squares: string[]): void {
    void this.attempting(async () => {
      const { tap = [] } = this.step;
      const wrong = squares.find((square) => !tap.includes(square));
      const found = new Set([...this.found.value, ...squares.filter((square) => tap.includes(square))]);
      this.found.value = [...found];
      if (found.size === tap.length) await this.advance();
      else if (wrong) this.remark.value = { text: t("learn.wrong-try-another", { wrong }) };
      else this.table.say(t("learn.yes-squares-now", { squares: list(squares) }));
    });
  }

  /** Deals with what a lesson adds to typed moves: "hint", and squares to find. Returns whether it did. */
  typed(text: string): boolean {
    const line = text.toLowerCase();
    const squares = line.match(/[a-h][1-8]/g);
    if (line === "hint") this.showHint();
    else if (this.step.tap && squares) this.tapped(...squares);
    else return false;
    return true;
  }

  showHint(): void {
    if (this.phase.value !== "task") return;
    this.table.deselect();
    this.remark.value = undefined;
    this.hinted.value = true;
    this.table.hint.value = this.table.options.find((option) => option.action === this.step.play);
  }

  /** Leaves a step that is done. */
  next(): void {
    void this.attempting(() => this.advance(), "done");
  }

  /** Does one thing at a time. If the server can't be reached, the step stays as it was, to be tried again. */
  private async attempting(work: () => Promise<void>, from: "task" | "done" = "task"): Promise<void> {
    if (this.phase.value !== from) return;
    this.phase.value = "busy";
    this.remark.value = undefined;
    try {
      await work();
    } catch (error) {
      this.remark.value = { text: errorText(error) };
    }
    if (this.phase.peek() === "busy") this.phase.value = from;
  }

  private async played(option: Option): Promise<void> {
    const { play, or, reply = [], done } = this.step;
    if (option.action !== play && !or?.(option)) {
      await beat();
      this.remark.value = { text: t("learn.rules-allow-but") };
      return;
    }
    // Everything is fetched before anything is shown, so that a failure leaves no half-played turn.
    const actions = [...(this.scene.actions ?? []), option.action, ...reply];
    const stops = [option.action, ...reply].map((_, index) => actions.length - reply.length + index);
    const scenes = stops
      .filter((stop) => !isChance(actions[stop]))
      .map((stop) => ({ ...this.scene, actions: actions.slice(0, stop) }));
    const nextScene = done ? undefined : this.lesson.steps[this.index.value + 1]?.scene;
    const views = await Promise.all([...scenes, ...(nextScene ? [nextScene] : [])].map(viewOf));
    for (const [index, view] of views.entries()) {
      if (index > 0) await beat();
      this.game.show(view);
    }
    this.scene = nextScene ?? { ...this.scene, actions };
    if (done) this.succeed();
    else this.enterNext();
  }

  private succeed(): void {
    this.phase.value = "done";
    if (!this.finished) return;
    finish(this.lesson);
    playSound("notice");
  }

  private async advance(): Promise<void> {
    const scene = this.lesson.steps[this.index.value + 1]?.scene;
    if (scene) this.game.show(await viewOf(scene));
    this.scene = scene ?? this.scene;
    this.enterNext();
  }

  private enterNext(): void {
    batch(() => {
      this.table.deselect();
      this.index.value++;
      this.phase.value = "task";
      this.found.value = [];
      this.hinted.value = false;
    });
  }
}
