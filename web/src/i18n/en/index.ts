import card from "./card.json";
import clubs from "./clubs.json";
import companion from "./companion.json";
import editor from "./editor.json";
import effect from "./effect.json";
import game from "./game.json";
import guide from "./guide.json";
import home from "./home.json";
import importing from "./import.json";
import invent from "./invent.json";
import network from "./network.json";
import print from "./print.json";
import profile from "./profile.json";
import review from "./review.json";
import share from "./share.json";
import time from "./time.json";
import tournaments from "./tournaments.json";
import variant from "./variant.json";

/** Every area's messages. A new area's file is added here. */
export const english = {
  ...card,
  ...editor,
  ...clubs,
  ...effect,
  ...companion,
  ...game,
  ...guide,
  ...home,
  ...importing,
  ...invent,
  ...network,
  ...print,
  ...profile,
  ...review,
  ...share,
  ...time,
  ...tournaments,
  ...variant,
};
