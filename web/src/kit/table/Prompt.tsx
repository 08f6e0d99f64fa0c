import { Check, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Button, IconButton } from "../../ui/Button";
import { opposite } from "../board/position";
import { hasEffects } from "../cards/effects";
import { playerName } from "../words/names";
import { NoShowTimer } from "./NoShowTimer";
import { PromptBox } from "./PromptBox";
import { answer, claimingOptions, type Offer, openOffer } from "./state/requests";
import type { Table } from "./state/table";
import { outageText, promptText } from "./words/prompt";

const youAsked: Record<Offer, string> = {
  draw: t("table.you-offered-draw"),
  takeback: t("table.you-asked-takeback"),
  rematch: t("table.you-offered-rematch"),
};

const asks = (table: Table, offer: Offer) =>
  t("table.they-ask", { name: playerName(table.view, opposite(table.seat ?? "white")), offer });

function Answers({ table, offer }: { table: Table; offer: Offer }) {
  return (
    <>
      <IconButton
        variant="primary"
        icon={Check}
        label={t("table.accept")}
        onClick={() => answer(table, offer, "accept")}
      />
      <IconButton variant="plain" icon={X} label={t("table.decline")} onClick={() => answer(table, offer, "decline")} />
    </>
  );
}

/** For a dialog, which hides the prompt: the opponent's offer, or the loss of the connection. */
export function UrgentPrompt({ table }: { table: Table }) {
  const offer = openOffer(table, "theirs");
  const outage = outageText(table);
  if (outage)
    return (
      <PromptBox title={outage.title} tone="alarm">
        {outage.text}
      </PromptBox>
    );
  return offer ? (
    <PromptBox title={asks(table, offer)} tone="offer" actions={<Answers table={table} offer={offer} />} />
  ) : null;
}

/** Whose turn it is and what can be done now, or why the game ended; and any offer that is open. */
export function Prompt({ table }: { table: Table }) {
  const { view } = table;
  // The words stay while an action is on its way, so that they neither flicker nor are read out twice.
  const { pending, offline } = table.connection;
  const fresh = promptText(table);
  const words = useRef(fresh);
  if (!(pending.value ?? table.held.value) || offline.value) words.current = fresh;
  const { title, text, tone, echo } = words.current;
  const [theirs, mine] = offline.value ? [] : [openOffer(table, "theirs"), openOffer(table, "mine")];
  // A rematch has its own button, so that the result stays in sight.
  const asked = theirs === "rematch" ? undefined : theirs;
  const waiting = mine === "rematch" ? undefined : mine;
  const question = theirs ? asks(table, theirs) : "";
  const { card, pile } = table.selection.value;
  const read = view.rules.deck?.cards[pile ?? card ?? table.hoveredCard.value ?? ""];
  const claim = () => {
    if (view.can.claim) answer(table, "draw", "claim");
    else table.panel.value = "claim";
  };
  const actions = (
    <>
      {!asked && <NoShowTimer table={table} />}
      {asked && <Answers table={table} offer={asked} />}
      {waiting && !asked && <Button onClick={() => answer(table, waiting, "decline")}>{t("table.withdraw")}</Button>}
      {(view.can.claim || claimingOptions(table).length > 0) && !asked && !waiting && (
        <Button onClick={claim}>{t("table.claim-a-draw")}</Button>
      )}
    </>
  );
  return (
    <PromptBox
      title={title}
      tone={asked ? "offer" : tone}
      actions={actions}
      data-reading={(read && hasEffects(read)) || undefined}
    >
      <span aria-hidden={echo && !theirs && !waiting}>
        {asked ? question : waiting ? youAsked[waiting] : `${text} ${question}`}
      </span>
    </PromptBox>
  );
}
