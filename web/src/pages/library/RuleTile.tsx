import { Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RuleSheet } from "../../api/rules";
import { Diagram } from "../../kit/board/Diagram";
import { Piece } from "../../kit/board/Piece";
import { Card } from "../../kit/cards/Card";
import { SuitCard } from "../../kit/cards/SuitCard";
import { cardsByCost, changedCards } from "../../kit/rulebook/draft";
import { rulebookPath } from "../../kit/rulebook/links";
import { SetupDialog } from "../../kit/setup/SetupDialog";
import { Button } from "../../ui/Button";
import css from "./RuleTile.module.css";

/** The start position, with the things that set these rules apart laid on it. */
function Picture({ sheet: { rules, board, changes } }: { sheet: RuleSheet }) {
  const [name, card] =
    changedCards({ rules, changes })[0] ?? cardsByCost(rules).find(([each]) => each === "queen") ?? [];
  const piece = rules.deck?.stacking ? "NP" : rules.advanced && "L";
  return (
    <div class={css.picture} aria-hidden="true">
      <Diagram board={board} hill={rules.chess.hill} />
      {rules.deck?.suits ? (
        <SuitCard code="Ah" />
      ) : (
        name && card && <Card name={name} card={card} wording={rules.deck} />
      )}
      {piece && <Piece class={css.piece} piece={piece} />}
    </div>
  );
}

/** A rule set in a list. Its title leads to the rulebook; the children are buttons after Play. */
export function RuleTile({ sheet, children }: { sheet: RuleSheet; children: ComponentChildren }) {
  const { code, title, changes } = sheet;
  const [playing, setPlaying] = useState(false);
  return (
    <li class={css.root}>
      <Picture sheet={sheet} />
      <div class={css.words}>
        <h3>
          <a class="plain-link stretched" href={rulebookPath(code)}>
            {title}
          </a>
        </h3>
        <p class="hint">{changes.map(({ text }) => text).join(" ") || sheet.summary}</p>
      </div>
      <div class={css.buttons}>
        <Button icon={Play} aria-label={`Play ${title}`} onClick={() => setPlaying(true)}>
          Play
        </Button>
        {children}
      </div>
      {playing && <SetupDialog rules={code} onClose={() => setPlaying(false)} />}
    </li>
  );
}
