import type { RuleSet } from "../../api/types";
import { classes } from "../../ui/text";
import { Diagram } from "../board/Diagram";
import { Card } from "../cards/Card";
import { own } from "../rulebook/draft";
import css from "./GamePicture.module.css";

const blank = { coins: 0, moves: "", draw: 0, actions: 0, buys: 0, gain: 0, promote: false, upgrade: 0 };

const hand = {
  silver: { ...blank, cost: 3, coins: 2 },
  knight: { ...blank, cost: 3, moves: "N", draw: 1, actions: 1 },
  queen: { ...blank, cost: 5, moves: "Q", coins: 1, buys: 1 },
};

/** A card for a picture: one of the three above. */
export function SampleCard({ name }: { name: string }) {
  const card = own(hand, name);
  return card ? <Card name={name} card={card} /> : null;
}

const plainBoard = "8/8/8/2np1n2/1Bb1p3/2N1P3/3P1N2/8";
const rankedBoard = "8/8/8/2lpVn2/1Ab1c3/2N1V3/3E1T2/8";

/** A corner of a game in play. */
export function GamePicture({ base, class: extra }: { base: RuleSet["base"]; class?: string }) {
  const ranked = base.startsWith("advanced");
  const cards = base.endsWith("deck");
  return (
    <div class={classes(css.root, extra)} aria-hidden="true">
      <Diagram
        board={ranked ? rankedBoard : cards ? "8/8/8/1r4k1/8/8/8/8" : plainBoard}
        crop={["b2", "g5"]}
        marks={base === "chess" ? { c3: "selected", d5: "capture", e4: "capture", b5: "move", e2: "move" } : {}}
      />
      {cards && (
        <div class={css.hand}>
          {Object.keys(hand).map((name) => (
            <SampleCard key={name} name={name} />
          ))}
        </div>
      )}
    </div>
  );
}
