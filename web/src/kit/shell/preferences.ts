import { effect } from "@preact/signals";
import { language } from "../../i18n";
import { stored } from "../../ui/stored";

export const boardColours = ["walnut", "moss", "slate", "plum"] as const;

export const theme = stored<"system" | "light" | "dark">("theme", "system");
export const boardColour = stored<(typeof boardColours)[number]>("board", "walnut");
export const sound = stored("sound", true);
export const alwaysQueen = stored("always-queen", false);
/** A language's tag, or "" to follow the browser. i18n/language.ts reads it as the page loads. */
export const chosenLanguage = stored("language", "");
/** The letters of notation are English, so other languages start with figurines. */
export const figurines = stored("figurines", language !== "en");
export const nickname = stored("nickname", "");
/** Whether the coach sits in on this browser's games against the computer. */
export const coachOn = stored("coach", false);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.dataset.board = boardColour.value;
});

// A phone's own bar takes the colour of the chosen theme.
for (const bar of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
  const system = bar.media;
  effect(() => {
    bar.media = theme.value === "system" ? system : system.includes(theme.value) ? "all" : "not all";
  });
}
