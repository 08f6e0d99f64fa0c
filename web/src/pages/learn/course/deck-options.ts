import { t } from "../../../i18n";
import { fen, type Lesson, type Scene } from "./lesson";

/** Each player's whole deck is one hand, so no shuffle matters. */
function dealt(pieces: string, hand: string[], options: object): Scene & { actions: string[] } {
  const starting_deck = Object.fromEntries(hand.map((card) => [card, hand.filter((other) => other === card).length]));
  const shuffle = `shuffle ${hand.join(" ")}`;
  return {
    rules: { base: "deck", chess: { start: fen(pieces) }, deck: { starting_deck, ...options } },
    actions: [shuffle, shuffle],
  };
}

const pack = [..."23456789TJQKA"].flatMap((value) => [..."cdhs"].map((suit) => value + suit));

/** Both players have passed a turn, and White has drawn this suit card. */
function withSuit(card: string, pieces: string): Scene {
  const { rules, actions } = dealt(pieces, ["pawn", "copper", "copper"], { suits: true });
  const [shuffle = ""] = actions;
  const suits = `shuffle ${card} ${pack.filter((other) => other !== card).join(" ")}`;
  return { rules, actions: [...actions, "end", shuffle, suits, "end", shuffle] };
}

/** The lesson's own copies, so that no change of price can break it. */
const cards = {
  broker: { cost: 5, picture: "scales", effects: [{ actions: 1 }, { choose: [[{ draw: 2 }], [{ coins: 2 }]] }] },
  "press-gang": { cost: 3, picture: "hook", effects: [{ coins: 2 }, { discard_to: 3, who: "opponent" }] },
  sentry: { cost: 2, picture: "tower", blocks: true, effects: [{ draw: 1 }, { actions: 1 }] },
};

const armed = (card: string) =>
  dealt("Kg1 Nf3 Pe4 Pg2 kg8 nc6 pe5 pg7", [card, "press-gang", "copper", "copper", "copper"], { cards });

export const deckOptions: Lesson[] = [
  {
    id: "suits",
    title: t("lesson.suits"),
    summary: t("lesson.house-rule-one"),
    emblem: "Bn",
    steps: [
      {
        scene: withSuit("9s", "Kg1 Bc4 Pe2 kh8 rf7 ph7"),
        say: t("lesson.with-suits-you"),
        task: t("lesson.capture-rook-with"),
        play: "9s c4f7",
        done: t("lesson.number-reach-2"),
      },
      {
        scene: withSuit("4c", "Kg1 Pe2 kh8 ph7"),
        say: t("lesson.club-moves-piece"),
        task: t("lesson.move-pawn-star"),
        play: "pawn e2e4",
        star: "e4",
      },
      { say: t("lesson.now-club-move"), task: t("lesson.move-pawn-again"), play: "4c e4e5", star: "e5" },
      {
        scene: withSuit("Jd", "Kg1 Rd6 Pa2 kh8 pe7 ph7"),
        say: t("lesson.diamond-defends-with"),
        task: t("lesson.bring-rook-back"),
        play: "Jd d6d1",
        star: "d1",
      },
      {
        scene: withSuit("8h", "Kg1 Nd5 Pa2 kh8 pe6 ph7"),
        say: t("lesson.heart-can-shield"),
        task: t("lesson.tap-heart-then"),
        play: "8h shield d5",
        done: t("lesson.blacks-pawn-cant"),
      },
      {
        scene: withSuit("Kh", "Kg1 Nd4 Pa2 kh8 pe6 ph7"),
        say: t("lesson.or-heart-brings"),
        task: t("lesson.tap-heart-then-queens"),
        play: "Kh heal d1",
        star: "d1",
        done: t("lesson.you-can-keep"),
      },
    ],
  },
  {
    id: "stacking",
    title: t("lesson.stacking"),
    summary: t("lesson.house-rule-pieces"),
    emblem: "NP",
    steps: [
      {
        scene: dealt("Kg1 Nb1 Pd2 kh8 ph7", ["knight", "knight", "knight"], { stacking: true }),
        say: t("lesson.with-stacking-piece"),
        task: t("lesson.move-knight-onto"),
        play: "knight b1d2",
      },
      {
        say: t("lesson.only-top-piece"),
        task: t("lesson.move-star-carry"),
        play: "knight d2e4:carry",
        star: "e4",
      },
      {
        say: t("lesson.or-steps-off"),
        task: t("lesson.move-star-step"),
        play: "knight e4c5",
        star: "c5",
        done: t("lesson.pawn-had-ride"),
      },
    ],
  },
  {
    id: "attacks",
    title: t("lesson.attacks-and-choices"),
    summary: t("lesson.cards-ask-hurt"),
    emblem: "Qp",
    steps: [
      {
        scene: armed("broker"),
        say: t("lesson.some-cards-do"),
        task: t("lesson.tap-broker-then"),
        play: "broker",
      },
      {
        say: t("lesson.broker-asks-you"),
        task: t("lesson.choose-two-coins"),
        play: "option 2",
      },
      {
        say: t("lesson.press-gang-attack"),
        task: t("lesson.play-press-gang"),
        play: "press-gang",
        reply: ["pick copper", "pick copper"],
        done: t("lesson.black-had-discard"),
      },
      {
        say: t("lesson.your-turn-goes"),
        task: t("lesson.buy-a-gold"),
        play: "buy gold",
        reply: ["shuffle gold broker copper copper copper press-gang", "press-gang"],
      },
      {
        say: t("lesson.black-strikes-back"),
        task: t("lesson.tap-copper-then"),
        play: "pick copper",
      },
      {
        say: t("lesson.cards-go-one"),
        task: t("lesson.discard-another-copper"),
        play: "pick copper",
        done: t("lesson.you-kept-your"),
      },
      {
        scene: armed("sentry"),
        say: t("lesson.sentry-guard-works"),
        task: t("lesson.end-turn-let"),
        play: "end",
        reply: ["shuffle sentry press-gang copper copper copper", "press-gang"],
        done: t("lesson.black-played-press"),
      },
    ],
  },
];
