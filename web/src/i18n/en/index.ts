import app from "./app.json";
import board from "./board.json";
import card from "./card.json";
import clubs from "./clubs.json";
import companion from "./companion.json";
import deck from "./deck.json";
import editor from "./editor.json";
import effect from "./effect.json";
import format from "./format.json";
import game from "./game.json";
import guide from "./guide.json";
import home from "./home.json";
import importing from "./import.json";
import invent from "./invent.json";
import join from "./join.json";
import lab from "./lab.json";
import learn from "./learn.json";
import lesson from "./lesson.json";
import log from "./log.json";
import network from "./network.json";
import offline from "./offline.json";
import piece from "./piece.json";
import preset from "./preset.json";
import print from "./print.json";
import profile from "./profile.json";
import prompt from "./prompt.json";
import puzzles from "./puzzles.json";
import review from "./review.json";
import rules from "./rules.json";
import setup from "./setup.json";
import share from "./share.json";
import shell from "./shell.json";
import spoken from "./spoken.json";
import table from "./table.json";
import time from "./time.json";
import tournaments from "./tournaments.json";
import ui from "./ui.json";
import variant from "./variant.json";

/** Every area's messages, from which the compiler knows their ids. A new area's file is added here. */
export const english = {
  ...app,
  ...board,
  ...card,
  ...clubs,
  ...companion,
  ...deck,
  ...editor,
  ...effect,
  ...format,
  ...game,
  ...guide,
  ...home,
  ...importing,
  ...invent,
  ...join,
  ...lab,
  ...learn,
  ...lesson,
  ...log,
  ...network,
  ...offline,
  ...piece,
  ...preset,
  ...print,
  ...profile,
  ...prompt,
  ...puzzles,
  ...review,
  ...rules,
  ...setup,
  ...share,
  ...shell,
  ...spoken,
  ...table,
  ...time,
  ...tournaments,
  ...ui,
  ...variant,
};
