import type { ComponentChildren } from "preact";
import type { RuleBook } from "../../api/rules";
import { t } from "../../i18n";
import { Card, CardBack } from "../../kit/cards/Card";
import { SuitCard } from "../../kit/cards/SuitCard";
import { cardCounts } from "../../kit/rulebook/draft";
import { copies, inSheets, suitCodes } from "./contents";
import { artworkCredit, artworkCreditOf, CutSheet } from "./Sheet";

/** Poker size is 2.5 by 3.5 inches; nine fit on A4 and on Letter. */
const poker = { columns: 3, rows: 3, width: 63.5, height: 88.9 };
export const cardsPerSheet = poker.columns * poker.rows;

interface PackProps {
  name: string;
  faces: ComponentChildren[];
  /** The colour of the backs, where they are printed. */
  back: string | false;
  credit?: string;
}

function Pack({ name, faces, back, credit = artworkCredit }: PackProps) {
  const sheets = inSheets(faces, cardsPerSheet);
  return sheets.flatMap((cards, n) => {
    const label = t("print.sheet", { name, sheet: n + 1, sheets: sheets.length });
    return [
      <CutSheet key={label} label={label} grid={poker} margin={credit}>
        {cards}
      </CutSheet>,
      back && (
        <CutSheet key={`${label} back`} label={t("print.label-back", { label })} grid={poker} back>
          {cards.map((_, place) => (
            <div key={place} style={{ "--back": back }}>
              <CardBack />
            </div>
          ))}
        </CutSheet>
      ),
    ];
  });
}

export function CardSheets({ book, backs }: { book: RuleBook; backs: boolean }) {
  const set = book.rules;
  const faces = copies(cardCounts(set)).map(({ name, card }, place) => (
    <div key={place} data-card={name}>
      <Card name={name} card={card} wording={set.deck} />
    </div>
  ));
  return <Pack name={t("print.cards")} faces={faces} credit={artworkCreditOf(book)} back={backs && "#2c6349"} />;
}

export function SuitSheets({ backs }: { backs: boolean }) {
  const faces = suitCodes.map((code) => <SuitCard key={code} code={code} />);
  return <Pack name={t("print.suit-cards")} faces={faces} back={backs && "#8a2c22"} />;
}
