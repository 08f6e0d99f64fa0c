import { useId, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { describeRules, hasOwnPieces } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { bind, Segmented, Switch } from "../../ui/fields";
import { Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { Piece } from "../board/Piece";
import { ChangeList, Warnings } from "../rulebook/Changes";
import { rulebookPath } from "../rulebook/links";
import { OwnPieces } from "../rulebook/OwnPieces";
import { coachOn } from "../shell/preferences";
import { games, variants } from "../words/games";
import { ClockField } from "./ClockField";
import { LevelField } from "./LevelField";
import { NicknameField } from "./NicknameField";
import { colour, opponent, startGame, usualClock } from "./start";
import css from "./SetupDialog.module.css";

const opponents = [
  { value: "computer", label: "Computer" },
  { value: "friend", label: "Friend by link" },
  { value: "here", label: "One device" },
] as const;

const colours = [
  { value: "white", label: [<Piece key="king" class={css.king} piece="K" />, "White"] },
  { value: "random", label: "Random" },
  { value: "black", label: [<Piece key="king" class={css.king} piece="k" />, "Black"] },
] as const;

/** A preset's name is known before the server has described it. */
function knownName(rules: string): string {
  const base = Object.entries(games).find(([preset]) => preset === rules)?.[1];
  return (base ?? variants.find(({ preset }) => preset === rules))?.name ?? "New game";
}

/** Sets up a game of a preset or a share code. It remembers the last choices, so that the next is one more click. */
export function SetupDialog({ rules, onClose }: { rules: string; onClose: () => void }) {
  const { route, path } = useLocation();
  const form = useId();
  const { value: sheet, error: unreadable } = useLoad(rules, () => describeRules(rules));
  const [chosenClock, setClock] = useState<string>();
  const [declare, setDeclare] = useState<boolean>();
  const { busy, error: refusal, attempt } = useAttempt();
  const advanced = sheet?.rules.advanced;
  const clock = chosenClock ?? (sheet?.rules.clock || usualClock.value);

  function start(event: Event) {
    event.preventDefault();
    attempt(async () => {
      const set = (sheet ?? (await describeRules(rules))).rules;
      const address = await startGame(
        { ...set, advanced: set.advanced && { ...set.advanced, declare: declare ?? set.advanced.declare } },
        chosenClock ?? (set.clock || usualClock.value),
      );
      if (chosenClock !== undefined) usualClock.value = chosenClock;
      route(address, path === "/play");
    });
  }

  // New pieces take many words, so their pictures come first, and the words after the form.
  const pictured = sheet && hasOwnPieces(sheet.rules);
  const changes = sheet && sheet.changes.length > 0 && <ChangeList changes={sheet.changes} />;

  const footer = (
    <>
      {!path.startsWith("/r/") && (
        <LinkButton href={rulebookPath(sheet?.code ?? encodeURIComponent(rules))}>Read the rules</LinkButton>
      )}
      <Button type="submit" form={form} variant="primary" aria-busy={busy}>
        {opponent.value === "friend" ? "Get the link" : "Start game"}
      </Button>
    </>
  );

  return (
    <Dialog class={css.dialog} title={sheet?.title ?? knownName(rules)} onClose={onClose} footer={footer}>
      <Problem error={refusal ?? unreadable} />
      {sheet && <OwnPieces sheet={sheet} />}
      {!pictured && changes}
      {sheet && <Warnings warnings={sheet.warnings} />}
      <form id={form} class={css.root} onSubmit={start}>
        <Segmented label="Opponent" options={opponents} {...bind(opponent)} />
        {opponent.value === "computer" && <LevelField />}
        {opponent.value !== "here" && <Segmented label="You play" options={colours} {...bind(colour)} />}
        <ClockField value={clock} step={sheet?.rules.deck ? "turn" : "move"} onChange={setClock} />
        {opponent.value === "friend" && <NicknameField />}
        {opponent.value === "computer" && (
          <Switch label="Coach me" help="It explains, and warns of blunders." {...bind(coachOn)} />
        )}
        {(advanced || rules.startsWith("advanced")) && (
          <Switch
            label="Ask before each promotion"
            help="You may then turn down a rank that a move would earn."
            value={declare ?? advanced?.declare ?? false}
            onChange={setDeclare}
          />
        )}
      </form>
      {pictured && changes}
    </Dialog>
  );
}
