import { t } from "../../../i18n";
import type { HabitNote } from "../../../kit/table/coach";

export const habitNames: Record<HabitNote["habit"], string> = {
  centre: t("game.fight-centre"),
  develop: t("game.develop-each-piece"),
  castle: t("game.castle-early"),
  knights: t("game.knights-before-bishops"),
  queen: t("game.keep-queen-home"),
  reply: t("game.ask-what-reply"),
  rooks: t("game.put-rooks-on"),
};
