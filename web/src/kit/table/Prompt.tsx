import { Check, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { opposite } from "../board/position";
import { playerName } from "../words/names";
import { PromptBox } from "./PromptBox";
import { answer, type Offer, openOffer } from "./state/requests";
import type { Table } from "./state/table";
import { promptText } from "./words/prompt";

const theyAsk: Record<Offer, string> = {
  draw: "offers a draw",
  takeback: "asks to take a move back",
  rematch: "wants a rematch",
};

const youAsked: Record<Offer, string> = {
  draw: "You have offered a draw.",
  takeback: "You have asked for a takeback.",
  rematch: "You have offered a rematch.",
};

/** Whose turn it is and what can be done now, or why the game ended; and any offer that is open. */
export function Prompt({ table }: { table: Table }) {
  const { view, seat } = table;
  // The words stay while an action is on its way, so that they neither flicker nor are read out twice.
  const { pending, offline } = table.connection;
  const fresh = promptText(table);
  const words = useRef(fresh);
  if (!(pending.value ?? table.held.value) || offline.value) words.current = fresh;
  const { title, text, tone, echo } = words.current;
  const [theirs, mine] = [openOffer(table, "theirs"), openOffer(table, "mine")];
  // A rematch has its own button, so that the result stays in sight.
  const asked = theirs === "rematch" ? undefined : theirs;
  const waiting = mine === "rematch" ? undefined : mine;
  const question = theirs && seat ? `${playerName(view, opposite(seat))} ${theyAsk[theirs]}.` : "";
  const actions = (
    <>
      {asked && (
        <>
          <IconButton variant="primary" icon={Check} label="Accept" onClick={() => answer(table, asked, "accept")} />
          <IconButton variant="plain" icon={X} label="Decline" onClick={() => answer(table, asked, "decline")} />
        </>
      )}
      {waiting && !asked && <Button onClick={() => answer(table, waiting, "decline")}>Withdraw</Button>}
      {view.can.claim && !asked && !waiting && (
        <Button onClick={() => answer(table, "draw", "claim")}>Claim a draw</Button>
      )}
    </>
  );
  return (
    <PromptBox title={title} tone={asked ? "offer" : tone} actions={actions}>
      <span aria-hidden={echo && !theirs && !waiting}>
        {asked ? question : waiting ? youAsked[waiting] : `${text} ${question}`}
      </span>
    </PromptBox>
  );
}
