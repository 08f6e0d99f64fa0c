import { Undo2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { errorText, mayPass } from "../../../api/http";
import type { Ray } from "../../../api/rules";
import { useLoad } from "../../../api/useLoad";
import { t } from "../../../i18n";
import { knownRays, readMoves, unlimited } from "../../../kit/editor/rays";
import { Button } from "../../../ui/Button";
import { Chips } from "../../../ui/Chips";
import { Field, Segmented, Switch } from "../../../ui/fields";
import { Problem } from "../../../ui/states";
import { type Brush, type Mode, type Offset, suits, type Tool, tap } from "./brush";
import { type Fields, maySwap } from "./declared";
import { ModeMark, MoveGrid } from "./MoveGrid";
import { keyOf, type StepProps } from "./step";
import css from "./MovesStep.module.css";

const tools = ["leap", "slide", "ride", "lame", "cannon", "grasshopper", "erase"] as const;
const modes = ["both", "move", "capture"] as const;
const symmetries = ["all", "mirror", "none"] as const;
const ranges = [2, 3, 4, 5, 6, unlimited];

/** The rays of a text, once the server has read it. For one that it refuses, they are the last that it took. */
function useRays(text: string, drawn: readonly Ray[] | undefined) {
  const { error } = useLoad(text, (signal) => readMoves(text, signal));
  const last = useRef<readonly Ray[]>([]);
  const rays = drawn ?? knownRays(text);
  last.current = rays ?? last.current;
  const refused = !rays && !!error && !mayPass(error);
  return {
    rays: last.current,
    ready: !!rays || refused,
    refusal: refused && error,
    failure: !rays && !refused && error,
  };
}

/** How a piece moves, or what a rank adds: tapped on a diagram or typed, each following the other. */
export function MovesStep(props: StepProps) {
  const { draft, entry, look, guide, set } = props;
  const field = entry.isRank ? "adds" : "moves";
  const { [field]: text = "", drawn } = entry.fields;
  const { rays, ready, refusal, failure } = useRays(text, drawn);
  const symmetry = look.kind === "pawn" ? "mirror" : "all";
  const [brush, setBrush] = useState<Brush>({ tool: "leap", mode: "both", range: unlimited, symmetry });
  const [earlier, setEarlier] = useState<Fields[]>([]);
  const choose = (change: Partial<Brush>) => setBrush({ ...brush, ...change });
  const remember = () => setEarlier([...earlier, { [field]: text, drawn }]);

  function draw(next: readonly Ray[]) {
    remember();
    set({ drawn: next });
  }

  function undo() {
    set(earlier.at(-1) ?? {});
    setEarlier(earlier.slice(0, -1));
  }

  const inherited = draft.sheet.pieces.find(({ name }) => name === look.from)?.rays ?? [];
  const problem = refusal || draft.problems.find(({ key }) => key === `${entry.path}.${field}`)?.message;
  const swap = keyOf(props, "swap");
  return (
    <div class={css.root}>
      <div class={css.tools}>
        <Chips
          label={t("invent.tools")}
          options={tools.map((tool) => ({ value: tool, label: t("invent.tool", { tool }) }))}
          chosen={[brush.tool]}
          onPick={(tool) => choose({ tool: tool as Tool })}
        >
          <Button icon={Undo2} disabled={!earlier.length} onClick={undo}>
            {t("invent.undo")}
          </Button>
        </Chips>
        <Chips
          label={t("invent.modes")}
          options={modes.map((mode) => ({
            value: mode,
            label: (
              <>
                <ModeMark mode={mode} />
                {t("invent.mode", { mode })}
              </>
            ),
          }))}
          chosen={[brush.mode]}
          onPick={(mode) => choose({ mode: mode as Mode })}
        />
        <p class="hint">{t("invent.tool-help", { tool: brush.tool })}</p>
      </div>
      <div class={css.diagram}>
        <MoveGrid
          letter={look.letter}
          rays={rays}
          inherited={inherited}
          canTap={(square: Offset) => ready && suits(brush.tool, square)}
          onTap={(square) => draw(tap(rays, square, brush))}
        />
        <p class={css.words} role="status">
          {guide?.moves} {text && !problem && <code aria-hidden="true">{text}</code>}
          {entry.isRank && <span class="hint"> {t("invent.inherited")}</span>}
        </p>
      </div>
      <div class={css.options}>
        <Problem error={!draft.failure && failure} />
        {(brush.tool === "slide" || brush.tool === "ride") && (
          <Segmented
            label={t("invent.ranges")}
            value={brush.range}
            options={ranges.map((value) => ({ value, label: value === unlimited ? t("invent.no-limit") : value }))}
            onChange={(range) => choose({ range })}
          />
        )}
        <Segmented
          label={t("invent.symmetries")}
          value={brush.symmetry}
          options={symmetries.map((value) => ({ value, label: t("invent.symmetry", { symmetry: value }) }))}
          onChange={(value) => choose({ symmetry: value })}
        />
        {entry.isRank && maySwap(look.kind) && (
          <Switch
            label={swap?.label}
            help={swap?.help}
            value={!!entry.fields.swap}
            onChange={(on) => set({ swap: on })}
          />
        )}
        <Button disabled={!rays.length && !problem} onClick={() => draw([])}>
          {t("invent.clear")}
        </Button>
        <Field
          label={t("invent.betza")}
          help={t("invent.betza-help", { most: keyOf(props, field)?.max ?? 0 })}
          error={problem && !drawn ? errorText(problem) : undefined}
        >
          <input
            class={css.text}
            dir="ltr"
            value={text}
            spellcheck={false}
            autocapitalize="none"
            autocomplete="off"
            aria-invalid={!!problem}
            onInput={({ currentTarget: { value } }) => {
              remember();
              set({ [field]: value, drawn: undefined });
            }}
          />
        </Field>
      </div>
    </div>
  );
}
