import "./coach.css";
import { Check, Circle, GraduationCap, Lightbulb, Undo2, X } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { coachOn } from "../../../kit/shell/preferences";
import { TableDialog } from "../../../kit/table/panels/TableDialog";
import type { Table } from "../../../kit/table/state/table";
import { Button, IconButton } from "../../../ui/Button";
import { Switch } from "../../../ui/fields";
import { Coach, type Speech } from "./coach";
import { habitNames } from "./habits";

/** Seats a coach at the table. What it has said goes once the player moves on, or it no longer applies. */
export function useCoach(table: Table): Coach {
  const coach = useMemo(() => {
    const seated = new Coach(table);
    table.adviser = seated;
    return seated;
  }, [table]);
  const { square, card, pile } = table.selection.value;
  const movedOn = square ?? card ?? pile ?? table.hint.value ?? table.cursor.value ?? table.over;
  const lapsed = coach.speech.value?.tone === "warning" && !table.held.value;
  useEffect(() => {
    if ((movedOn || lapsed) && !table.held.value) coach.dismiss();
  }, [movedOn, lapsed]);
  return coach;
}

/** What the coach says, in the place of the prompt. */
export function CoachNote({ coach, speech }: { coach: Coach; speech: Speech }) {
  return (
    <div class={`prompt coach-note coach-${speech.tone}`}>
      <GraduationCap aria-hidden="true" />
      <p role="alert">
        <strong>{speech.title}</strong> {speech.text}
      </p>
      {speech.tone !== "warning" && <IconButton icon={X} label="Dismiss" onClick={() => coach.dismiss()} />}
    </div>
  );
}

export function SecondThoughts({ coach }: { coach: Coach }) {
  return (
    <div class="action-bar">
      <Button variant="primary" icon={Undo2} onClick={() => coach.dismiss()}>
        Think again
      </Button>
      <Button onClick={() => coach.proceed()}>Play it anyway</Button>
    </div>
  );
}

export function CoachDialog({ table, coach }: { table: Table; coach: Coach }) {
  return (
    <TableDialog table={table} title="Coach">
      <Switch
        label="Coach me"
        help="Explains refused moves, warns before a blunder, and notices good habits."
        checked={coachOn.value}
        onChange={(on) => (coachOn.value = on)}
      />
      <h3>Seven good habits</h3>
      <ul class="plain-list coach-habits">
        {Object.entries(habitNames).map(([habit, name]) => {
          const note = coach.noticed.value.findLast((note) => note.habit === habit);
          const Icon = note ? (note.kept ? Check : Lightbulb) : Circle;
          return (
            <li key={habit} data-kept={note && String(note.kept)}>
              <Icon size={18} aria-hidden="true" />
              <span>
                {name} {note && <small>{note.text}</small>}
              </span>
            </li>
          );
        })}
      </ul>
    </TableDialog>
  );
}
