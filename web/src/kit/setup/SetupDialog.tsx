import { useId, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isSite } from "../../api/address";
import { hasOwnPieces } from "../../api/ownPieces";
import { away } from "../../api/reach";
import { describeRules, type RuleSet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { bind, Segmented, Switch } from "../../ui/fields";
import { Note, Problem } from "../../ui/states";
import { useAttempt } from "../../ui/useAttempt";
import { Piece } from "../board/Piece";
import { ChangeList, Warnings } from "../rulebook/Changes";
import { rulebookPath } from "../rulebook/links";
import { OwnPieces } from "../rulebook/OwnPieces";
import { coachOn } from "../shell/preferences";
import { ClockField, type Clocks } from "./ClockField";
import { LevelField } from "./LevelField";
import { NicknameField } from "./NicknameField";
import { colour, opponent, startGame, usualClock } from "./start";
import css from "./SetupDialog.module.css";

const opponents = [
  { value: "computer", label: t("setup.computer") },
  { value: "friend", label: t("setup.friend-by-link-label") },
  { value: "here", label: t("setup.one-device") },
] as const;

const colours = [
  { value: "white", label: [<Piece key="king" class={css.king} piece="K" />, t("setup.white")] },
  { value: "random", label: t("setup.random") },
  { value: "black", label: [<Piece key="king" class={css.king} piece="k" />, t("setup.black")] },
] as const;

interface SetupDialogProps {
  rules: string;
  /** What to call the rules until the server has described them. */
  title?: string | undefined;
  onClose: () => void;
}

/** Sets up a game of a preset or a share code. It remembers the last choices, so that the next is one more click. */
export function SetupDialog({ rules, title = t("setup.new-game"), onClose }: SetupDialogProps) {
  const { route, path } = useLocation();
  const form = useId();
  const { value: sheet, error: unreadable } = useLoad(rules, () => describeRules(rules));
  const [chosenClocks, setClocks] = useState<Clocks>();
  const [declare, setDeclare] = useState<boolean>();
  const { busy, error: refusal, attempt } = useAttempt();
  const advanced = sheet?.rules.advanced;
  const clocksOf = (set?: RuleSet): Clocks =>
    chosenClocks ?? { clock: set?.clock || usualClock.value, clock_black: set?.clock_black ?? "" };

  function start(event: Event) {
    event.preventDefault();
    attempt(async () => {
      const set = (sheet ?? (await describeRules(rules))).rules;
      const clocks = clocksOf(set);
      const address = await startGame({
        ...set,
        ...clocks,
        advanced: set.advanced && { ...set.advanced, declare: declare ?? set.advanced.declare },
      });
      if (chosenClocks) usualClock.value = chosenClocks.clock;
      route(address, path === "/play");
    });
  }

  // The clock is in the form, where it may be changed.
  const listed = sheet?.changes.filter(({ key }) => !key.startsWith("clock")) ?? [];
  // Many words come after the form. New pieces take many, so their pictures come first.
  const wordy = listed.length > 5 || (sheet && hasOwnPieces(sheet.rules));
  const changes = listed.length > 0 && <ChangeList changes={listed} />;

  const noFriends = opponent.value === "friend" && (isSite || away.value);
  const footer = (
    <>
      {!path.startsWith("/r/") && (
        <LinkButton href={rulebookPath(sheet?.code ?? encodeURIComponent(rules))}>
          {t("setup.read-the-rules")}
        </LinkButton>
      )}
      <Button type="submit" form={form} variant="primary" disabled={noFriends} aria-busy={busy}>
        {opponent.value === "friend" ? t("setup.get-the-link") : t("setup.start-game")}
      </Button>
    </>
  );

  return (
    <Dialog class={css.dialog} title={sheet?.title ?? title} onClose={onClose} footer={footer}>
      <Problem error={refusal ?? unreadable} />
      {sheet && <OwnPieces sheet={sheet} />}
      {!wordy && changes}
      {sheet && <Warnings warnings={sheet.warnings} />}
      <form id={form} class={css.root} onSubmit={start}>
        <Segmented label={t("setup.opponent")} options={opponents} {...bind(opponent)} />
        {noFriends && <Note tone="warning">{isSite ? t("offline.friend-on-site") : t("offline.friend-away")}</Note>}
        {opponent.value === "computer" && <LevelField />}
        {opponent.value !== "here" && <Segmented label={t("setup.you-play")} options={colours} {...bind(colour)} />}
        <ClockField value={clocksOf(sheet?.rules)} step={sheet?.rules.deck ? "turn" : "move"} onChange={setClocks} />
        {opponent.value === "friend" && <NicknameField />}
        {opponent.value === "computer" && (
          <Switch label={t("setup.coach-me")} help={t("setup.explains-warns-blunders")} {...bind(coachOn)} />
        )}
        {(advanced || rules.startsWith("advanced")) && (
          <Switch
            label={t("setup.ask-before-each")}
            help={t("setup.you-may-then")}
            value={declare ?? advanced?.declare ?? false}
            onChange={setDeclare}
          />
        )}
      </form>
      {wordy && changes}
    </Dialog>
  );
}
