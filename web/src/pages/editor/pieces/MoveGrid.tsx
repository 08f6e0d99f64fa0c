import { useState } from "preact/hooks";
import type { Ray } from "../../../api/rules";
import { t } from "../../../i18n";
import { clauses, list } from "../../../i18n/formats";
import { PieceShape } from "../../../kit/board/Piece";
import { unlimited } from "../../../kit/editor/rays";
import { hops, type Mode, type Offset, reaches } from "./brush";
import css from "./MoveGrid.module.css";

/** The longest leap, and so the squares on each side of the piece. */
const reach = 3;
const unit = 40;
const lines = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
const squares = lines.flatMap((y) => lines.map((files) => ({ files, rows: -y || 0 })));
const at = ({ files, rows }: Offset) => `translate(${files * unit} ${-rows * unit})`;

/** A dot for a move, and a ring for a capture, as on the board. Those of a leap that can be blocked are square. */
function Landing({ mode, lame }: { mode: Mode; lame?: boolean }) {
  const shape = (radius: number) => ({
    x: -radius,
    y: -radius,
    width: 2 * radius,
    height: 2 * radius,
    rx: lame ? 1 : radius,
  });
  return (
    <>
      {mode !== "capture" && <rect class={css.move} {...shape(6)} />}
      {mode !== "move" && <rect class={css.capture} {...shape(12)} />}
    </>
  );
}

/** The mark of a mode, for its button. */
export function ModeMark({ mode }: { mode: Mode }) {
  return (
    <svg class={css.key} viewBox="-17 -17 34 34" aria-hidden="true">
      <Landing mode={mode} />
    </svg>
  );
}

/** The path of a slide, a hop or a repeated leap, with an arrow if it goes on beyond the diagram. */
function Path({ ray }: { ray: Ray }) {
  const span = Math.max(Math.abs(ray.files), Math.abs(ray.rows));
  const goesOn = ray.range * span > reach;
  const length = Math.hypot(ray.files, ray.rows) * unit * (goesOn ? (reach + 0.46) / span : ray.range);
  const angle = (Math.atan2(-ray.rows, ray.files) * 180) / Math.PI;
  const step = Math.hypot(ray.files, ray.rows) * unit;
  const route = hops(ray) ? `M16 0H${step - 13}a13 13 0 0 1 26 0H${length - 3}` : `M16 0H${length - 3}`;
  return (
    <g class={css.path} data-way={ray.way} transform={`rotate(${angle})`}>
      <path d={route} />
      {goesOn && <path class={css.arrow} d={`M${length} 0l-7-5v10z`} />}
    </g>
  );
}

function Moves({ rays }: { rays: readonly Ray[] }) {
  return (
    <>
      {rays.map((ray) => ray.range > 1 && <Path key={JSON.stringify(ray)} ray={ray} />)}
      {squares.map((square) => {
        const landing = rays.filter((ray) => reaches(ray, square));
        const [mode = "both", ...others] = new Set(landing.map((ray) => ray.mode ?? ("both" as const)));
        return (
          landing.length > 0 && (
            <g key={at(square)} transform={at(square)}>
              <Landing mode={others.length ? "both" : mode} lame={landing.every(({ way }) => way === "lame")} />
            </g>
          )
        );
      })}
    </>
  );
}

function describe(square: Offset, rays: readonly Ray[], inherited: readonly Ray[]): string {
  const { files, rows } = square;
  const place = [
    rows && t(rows > 0 ? "invent.forward" : "invent.back", { n: Math.abs(rows) }),
    files && t(files > 0 ? "invent.right" : "invent.left", { n: Math.abs(files) }),
  ];
  const moves = rays
    .filter((ray) => reaches(ray, square))
    .map(({ way, range, mode }) =>
      t("invent.square-move", {
        way: way ?? (range > 1 ? "slide" : "leap"),
        mode: mode ?? "both",
        range: range < unlimited ? range : 0,
      }),
    );
  if (inherited.some((ray) => reaches(ray, square))) moves.push(t("invent.square-inherited"));
  const name = clauses(...place);
  return moves.length ? `${name}: ${list(moves)}` : name;
}

const keySteps: Record<string, Offset> = {
  ArrowLeft: { files: -1, rows: 0 },
  ArrowRight: { files: 1, rows: 0 },
  ArrowUp: { files: 0, rows: 1 },
  ArrowDown: { files: 0, rows: -1 },
};

interface MoveGridProps {
  letter: string;
  rays: readonly Ray[];
  /** The moves of what a rank grows from, which are drawn faintly. */
  inherited: readonly Ray[];
  canTap: (square: Offset) => boolean;
  onTap: (square: Offset) => void;
}

/** A piece amid the squares that it reaches, each of which is a button. The arrow keys walk over them. */
export function MoveGrid({ letter, rays, inherited, canTap, onTap }: MoveGridProps) {
  const [entry, setEntry] = useState<Offset>({ files: 0, rows: 1 });
  const nameOf = ({ files, rows }: Offset) => `${files},${rows}`;

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }) {
    const step = keySteps[event.key];
    if (!step) return;
    event.preventDefault();
    const next = nameOf({ files: entry.files + step.files, rows: entry.rows + step.rows });
    event.currentTarget.querySelector<HTMLElement>(`[data-offset="${next}"]`)?.focus();
  }

  const half = (reach + 0.5) * unit;
  return (
    <fieldset class={css.root} aria-label={t("invent.grid")} data-rapid onKeyDown={onKeyDown}>
      <svg viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
        {squares.map(
          (square) =>
            (square.files + square.rows) % 2 !== 0 && (
              <rect
                key={at(square)}
                class={css.dark}
                transform={at(square)}
                x="-20"
                y="-20"
                width={unit}
                height={unit}
              />
            ),
        )}
        <g class={css.inherited}>
          <Moves rays={inherited} />
        </g>
        <Moves rays={rays} />
        <g transform="translate(-20 -20)">
          <PieceShape piece={letter} />
        </g>
      </svg>
      {squares.map((square) => {
        const centre = !square.files && !square.rows;
        const open = !centre && canTap(square);
        return (
          <button
            key={nameOf(square)}
            type="button"
            class={open || centre ? undefined : css.closed}
            data-offset={nameOf(square)}
            tabIndex={nameOf(square) === nameOf(entry) ? 0 : -1}
            aria-label={centre ? t("invent.square-own") : describe(square, rays, inherited)}
            aria-disabled={!open}
            onFocus={() => setEntry(square)}
            onClick={() => open && onTap(square)}
          />
        );
      })}
    </fieldset>
  );
}
