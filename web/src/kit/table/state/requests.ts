import { readHint } from "../../../api/games";
import { isSetup, setupFiles } from "../../../api/rankSetup";
import { toastError } from "../../../ui/toast";
import type { Table } from "./table";

export type Offer = "draw" | "takeback" | "rematch";

export function answer(table: Table, offer: Offer, reply: "offer" | "accept" | "decline" | "claim"): void {
  const { connection, view } = table;
  // A takeback names its position, so that a repeat goes no further back.
  if (offer === "takeback") void connection.ask(offer, { answer: reply, seq: view.seq });
  else void connection.ask(offer, { answer: reply });
}

/** The open offer that waits for this player's answer (`theirs`), or for the opponent's. */
export function openOffer(table: Table, whose: "mine" | "theirs"): Offer | undefined {
  if (!table.seat || table.view.rematch) return undefined;
  return (["rematch", "takeback", "draw"] as const).find((offer) => {
    const by = table.view.offers[offer];
    return by && (by === table.seat) === (whose === "mine");
  });
}

/** The actions that bring about a draw which may then be claimed. */
export const claimingOptions = (table: Table) =>
  table.options.filter(({ action }) => table.view.can.claim_with?.includes(action));

export async function showHint(table: Table): Promise<void> {
  try {
    const { seq, action } = await readHint(table.connection.id, table.connection.token);
    const option = table.options.find((option) => option.action === action);
    if (seq !== table.view.seq || !option) return;
    table.deselect();
    if (isSetup(option)) table.setupFiles.value = setupFiles(option);
    table.hint.value = option;
  } catch (error) {
    toastError(error);
  }
}
