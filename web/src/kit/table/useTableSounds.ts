import { useEffect } from "preact/hooks";
import { playSound, soundOf } from "../shell/sounds";
import { changesBoard } from "./state/history";
import type { Table } from "./state/table";

/** Sounds each action as it shows. For the player's own that is at once, and only a check waits for the server. */
export function useTableSounds(table: Table): void {
  useEffect(() => {
    let sounded: string | undefined;
    const stopSending = table.connection.pending.subscribe((pending) => {
      if (!pending) return;
      const { option } = pending;
      sounded = option.action;
      playSound(soundOf({ ...option, board: changesBoard(option) ? option.to : undefined }));
    });
    const stopListening = table.listen((event) => {
      if (event.by === "chance") return;
      const sound = soundOf(event);
      if (event.action !== sounded || sound === "check") playSound(sound);
      sounded = undefined;
    });
    return () => {
      stopSending();
      stopListening();
    };
  }, [table]);
}
