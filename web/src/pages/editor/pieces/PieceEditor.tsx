import { Plus, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import type { RuleSet } from "../../../api/rules";
import { t } from "../../../i18n";
import { Piece } from "../../../kit/board/Piece";
import { type PieceLook, usePieces } from "../../../kit/board/pieceSet";
import type { Editing } from "../../../kit/editor/RuleRow";
import { Warnings } from "../../../kit/rulebook/Changes";
import { within } from "../../../kit/rulebook/draft";
import { Button, IconButton } from "../../../ui/Button";
import { Note } from "../../../ui/states";
import { capital } from "../../../ui/text";
import {
  addedCount,
  addedFirst,
  declared,
  freeLetters,
  isChanged,
  type Model,
  withNewPiece,
  withNewRank,
} from "./declared";
import { Gallery } from "./Gallery";
import { PieceDialog } from "./PieceDialog";
import type { Outcome } from "./references";
import { Tree } from "./Tree";
import css from "./PieceEditor.module.css";

interface PieceEditorProps extends Editing {
  maxAdded: number;
  /** Changes the base to the one like it that has ranks. */
  onWantRanks: () => void;
  /** Goes to the board editor, with a piece in hand. */
  onBoard: (letter: string) => void;
}

/** The dialog that is open. It lasts through a change of name, but not into the next piece's. */
interface Open {
  name: string;
  key: number;
  fresh: boolean;
}

/** The pieces, and the tree of their ranks; each opens to be changed. */
export function PieceEditor({ maxAdded, onWantRanks, onBoard, ...editing }: PieceEditorProps) {
  const { draft, usual } = editing;
  const { rules, sheet } = draft;
  const pieces = usePieces();
  const [open, setOpen] = useState<Open>();
  const [browsing, setBrowsing] = useState(false);
  const [done, setDone] = useState<Outcome & { before: RuleSet }>();
  const added = addedCount(rules);
  // Each needs a letter, and a game with ranks runs out of those first.
  const most = Math.min(maxAdded, added + freeLetters(rules).length);
  const full = added >= most;
  const show = (name: string, fresh = false) => setOpen({ name, key: (open?.key ?? 0) + 1, fresh });

  function add([next, name]: [RuleSet, string]) {
    draft.edit(() => next);
    setBrowsing(false);
    show(name, true);
  }
  const addPiece = (model?: Model) => add(withNewPiece(rules, model));
  const addRank = (from: string) => add(withNewRank(rules, from));

  /** What was added, renamed or removed is not where the dialog would hand the focus back. */
  function close(target = `[data-rule$="s.${open?.name}"] [aria-haspopup]`) {
    setOpen(undefined);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(target)?.focus());
  }

  function applyUndoable(outcome: Outcome) {
    draft.edit(() => outcome.rules);
    setDone({ ...outcome, before: rules });
    close(`.${css.undo}`);
  }

  const warningsOf = (path: string) => sheet.warnings.filter(({ key }) => within(key, path));

  function tag({ name }: PieceLook) {
    const entry = declared(rules, usual, name);
    return (
      entry && isChanged(entry) && <span class={css.tag}>{t(entry.standard ? "invent.changed" : "invent.new")}</span>
    );
  }

  const opener = ({ name, title }: PieceLook) => (
    <button
      type="button"
      class="fill"
      aria-haspopup="dialog"
      aria-label={t("invent.edit", { title })}
      onClick={() => show(name)}
    />
  );

  const plain = addedFirst(pieces.all.filter(({ from }) => !from));
  return (
    <>
      {done?.rules === rules && (
        <Note>
          {done.said.join(" ")}{" "}
          <button type="button" class={css.undo} onClick={() => draft.edit(() => done.before)}>
            {t("invent.undo")}
          </button>
        </Note>
      )}
      <section class="stack" data-rule="pieces">
        <div class={css.head}>
          <h2>{t("invent.pieces")}</h2>
          <Button variant="primary" icon={Plus} disabled={full} onClick={() => setBrowsing(true)}>
            {t("invent.new-piece")}
          </Button>
          <p class="hint">{t("invent.pieces-help", { added, most })}</p>
        </div>
        <ul class={css.pieces}>
          {plain.map((type) => (
            <li key={type.name} class={css.tile} data-rule={`pieces.${type.name}`}>
              <Piece piece={type.letter} class={css.piece} />
              <p>
                <strong>{capital(type.title)}</strong> <span class="muted">{type.letter}</span> {tag(type)}
              </p>
              <p class={css.moves}>{sheet.pieces.find(({ name }) => name === type.name)?.moves}</p>
              {warningsOf(`pieces.${type.name}`).map(({ text }) => (
                <p key={text} class={css.warning}>
                  {text}
                </p>
              ))}
              {opener(type)}
            </li>
          ))}
        </ul>
      </section>

      <section class="stack" data-rule="ranks">
        <div class={css.head}>
          <h2>{t("invent.ranks")}</h2>
          {rules.advanced ? (
            <Button icon={Plus} disabled={full} onClick={() => addRank(plain[0]?.name ?? "pawn")}>
              {t("invent.new-rank")}
            </Button>
          ) : (
            <Button onClick={onWantRanks}>{t("invent.want-ranks")}</Button>
          )}
          <p class="hint">{t(rules.advanced ? "invent.ranks-help" : "invent.no-ranks-help")}</p>
        </div>
        <Warnings warnings={warningsOf("ranks")} />
        {rules.advanced && (
          <Tree
            node={(type, face) =>
              type.from ? (
                <div class={css.node} data-rule={`ranks.${type.name}`}>
                  {face}
                  {tag(type)}
                  {warningsOf(`ranks.${type.name}`).length > 0 && (
                    <TriangleAlert class={css.alert} size={18} aria-hidden="true" />
                  )}
                  {opener(type)}
                </div>
              ) : (
                face
              )
            }
            tip={({ name, title }) =>
              !full && (
                <IconButton
                  class={css.grow}
                  icon={Plus}
                  label={t("invent.new-rank-for", { title })}
                  onClick={() => addRank(name)}
                />
              )
            }
          />
        )}
      </section>

      {browsing && <Gallery onPick={addPiece} onClose={() => setBrowsing(false)} />}
      {open && (
        <PieceDialog
          key={open.key}
          {...editing}
          name={open.name}
          fresh={open.fresh}
          onName={(name) => setOpen({ ...open, name })}
          onUndoable={applyUndoable}
          onRank={rules.advanced && !full ? () => addRank(open.name) : undefined}
          onBoard={onBoard}
          onClose={() => close()}
        />
      )}
    </>
  );
}
