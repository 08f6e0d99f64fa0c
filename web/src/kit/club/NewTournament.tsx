import { useSignal } from "@preact/signals";
import { useLocation } from "preact-iso/router";
import type { Club } from "../../api/clubs";
import { createTournament, type Tournament } from "../../api/tournaments";
import { t } from "../../i18n";
import { FormDialog } from "../../ui/FormDialog";
import { bind, Field, Segmented, Switch } from "../../ui/fields";
import { TextField } from "../../ui/TextField";
import { tournamentAddress } from "../shell/occasion";
import { spokenTime } from "../words/names";
import { useRulesChoice } from "./useRulesChoice";
import { formatName } from "./words";

const formats = (["swiss", "round-robin", "arena"] as const).map((value) => ({ value, label: formatName(value) }));

/** Level 0 is no computer. */
const levels = Array.from({ length: 9 }, (_, level) => ({
  value: level,
  label: t("tournaments.odd-option", { level }),
}));

/** In seconds. With 0 the server chooses. */
const waits = (daily: boolean) =>
  (daily ? [0, 86_400, 259_200, 604_800] : [15, 30, 60, 0, 300, 600, 1800]).map((seconds) => ({
    value: seconds,
    label: seconds ? spokenTime(1000 * seconds) : t("tournaments.usual-wait", { daily: String(daily) }),
  }));

interface ChoiceProps {
  label: string;
  help?: string;
  options: { value: number; label: string }[];
  value: number;
  onChange: (value: number) => void;
}

function Choice({ label, help, options, value, onChange }: ChoiceProps) {
  return (
    <Field label={label} help={help}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Makes a tournament, in a club or by a link alone, and goes to it. */
export function NewTournament({ club, onClose }: { club?: Club; onClose: () => void }) {
  const { route } = useLocation();
  const { sheet, rules, picker, clockField } = useRulesChoice({ shelf: club?.shelf, clock: "10+5" });
  const name = useSignal("");
  const format = useSignal<Tournament["format"]>("swiss");
  const rounds = useSignal("");
  const minutes = useSignal("45");
  const auto = useSignal(false);
  const chat = useSignal(false);
  const computer = useSignal(0);
  const wait = useSignal(0);
  const arena = format.value === "arena";
  const offeredWaits = waits(!!rules?.clock.endsWith("d"));
  const seconds = offeredWaits.some(({ value }) => value === wait.value) ? wait.value : 0;

  async function create() {
    const { id } = await createTournament({
      club: club?.id,
      name: name.value.trim(),
      format: format.value,
      rules,
      rounds: format.value === "swiss" ? Number(rounds.value) : 0,
      minutes: arena ? Number(minutes.value) : 0,
      auto: auto.value && !arena,
      chat: chat.value,
      computer: computer.value,
      no_show_seconds: seconds,
    });
    route(tournamentAddress(id));
  }

  return (
    <FormDialog
      title={t("tournaments.new")}
      submit={t("tournaments.create")}
      disabled={!rules}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField label={t("tournaments.name")} maxLength={60} placeholder={sheet?.title} {...bind(name)} />
      <Segmented
        label={t("tournaments.format-label")}
        help={t("tournaments.format-help", { format: format.value.replace("-", "_") })}
        options={formats}
        {...bind(format)}
      />
      {format.value === "swiss" && (
        <TextField
          label={t("tournaments.rounds")}
          numeric
          min={1}
          max={99}
          placeholder={t("tournaments.rounds-automatic")}
          {...bind(rounds)}
        />
      )}
      {arena && <TextField label={t("tournaments.minutes")} numeric required min={1} max={720} {...bind(minutes)} />}
      {picker}
      {clockField}
      <details>
        <summary>{t("tournaments.more-options")}</summary>
        <div class="stack">
          {!arena && <Switch label={t("tournaments.auto")} help={t("tournaments.auto-help")} {...bind(auto)} />}
          <Choice label={t("tournaments.odd")} options={levels} {...bind(computer)} />
          <Choice
            label={t("tournaments.wait")}
            help={t("tournaments.wait-help")}
            options={offeredWaits}
            {...bind(wait)}
            value={seconds}
          />
          {!club && <Switch label={t("tournaments.chat")} {...bind(chat)} />}
        </div>
      </details>
    </FormDialog>
  );
}
