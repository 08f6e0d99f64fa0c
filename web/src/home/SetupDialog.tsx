import "./setup.css";
import { useId, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { createGame, gameAddress } from "../api/games";
import { errorText } from "../api/http";
import { describeRules } from "../api/rules";
import type { NewGame } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Piece } from "../board/Piece";
import { coachOn } from "../coach/preference";
import { ChangeList, Warnings } from "../rules/Changes";
import { nickname } from "../shell/preferences";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segmented, Switch } from "../ui/fields";
import { Note } from "../ui/states";
import { stored } from "../ui/stored";
import { ClockField } from "./ClockField";
import { games, variants } from "./games";
import { LevelField, level } from "./LevelField";
import { NicknameField } from "./NicknameField";

const opponent = stored<NonNullable<NewGame["opponent"]>>("opponent", "computer");
const colour = stored<NonNullable<NewGame["colour"]>>("colour", "white");
const usualClock = stored("clock", "");

const opponents = [
  { value: "computer", label: "Computer" },
  { value: "friend", label: "Friend by link" },
  { value: "here", label: "One device" },
] as const;

const colours = [
  { value: "white", label: [<Piece key="king" piece="K" />, "White"] },
  { value: "random", label: "Random" },
  { value: "black", label: [<Piece key="king" piece="k" />, "Black"] },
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
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const advanced = sheet?.rules.advanced;
  const clock = chosenClock ?? (sheet?.rules.clock || usualClock.value);
  const error = refusal ?? unreadable;

  async function start(event: Event) {
    event.preventDefault();
    setBusy(true);
    try {
      const set = (sheet ?? (await describeRules(rules))).rules;
      const { id } = await createGame({
        rules: { ...set, advanced: set.advanced && { ...set.advanced, declare: declare ?? set.advanced.declare } },
        opponent: opponent.value,
        colour: opponent.value === "here" ? undefined : colour.value,
        level: opponent.value === "computer" ? level.value : undefined,
        name: opponent.value === "here" ? undefined : nickname.value,
        clock: chosenClock ?? (set.clock || usualClock.value),
      });
      if (chosenClock !== undefined) usualClock.value = chosenClock;
      route(gameAddress(id), path === "/play");
    } catch (error) {
      setRefusal(error);
      setBusy(false);
    }
  }

  const footer = (
    <>
      <LinkButton href={`/r/${sheet?.code ?? encodeURIComponent(rules)}`}>Read the rules</LinkButton>
      <Button type="submit" form={form} variant="primary" disabled={busy}>
        {opponent.value === "friend" ? "Get the link" : "Start game"}
      </Button>
    </>
  );

  return (
    <Dialog title={sheet?.title ?? knownName(rules)} onClose={onClose} footer={footer}>
      {error !== undefined && <Note tone="error">{errorText(error)}</Note>}
      {sheet && sheet.changes.length > 0 && <ChangeList changes={sheet.changes} />}
      {sheet && <Warnings warnings={sheet.warnings} />}
      <form id={form} class="stack setup" onSubmit={start}>
        <Segmented
          label="Opponent"
          value={opponent.value}
          options={opponents}
          onChange={(value) => (opponent.value = value)}
        />
        {opponent.value === "computer" && <LevelField />}
        {opponent.value !== "here" && (
          <Segmented
            label="You play"
            value={colour.value}
            options={colours}
            onChange={(value) => (colour.value = value)}
          />
        )}
        <ClockField value={clock} step={sheet?.rules.deck ? "turn" : "move"} onChange={setClock} />
        {opponent.value === "friend" && <NicknameField />}
        {opponent.value === "computer" && (
          <Switch label="Coach me" checked={coachOn.value} onChange={(on) => (coachOn.value = on)} />
        )}
        {(advanced || rules.startsWith("advanced")) && (
          <Switch
            label="Ask before each promotion"
            help="You may then turn down a rank that a move would earn."
            checked={declare ?? advanced?.declare ?? false}
            onChange={setDeclare}
          />
        )}
      </form>
    </Dialog>
  );
}
