import { useState } from "preact/hooks";
import { loadPresets, loadSavedSets, type RuleSheet } from "../../api/rules";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { BoardEditor } from "../../kit/editor/BoardEditor";
import { useDraft } from "../../kit/editor/useDraft";
import { RulesPicker } from "../../kit/rulebook/RulesPicker";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/states";

interface Props {
  sheet: RuleSheet;
  /** Takes the share code of the rules, which holds the position too. */
  onStart: (code: string) => void;
  onClose: () => void;
}

/** Chooses any rule set, and any position under it. */
export function PositionDialog({ sheet, onStart, onClose }: Props) {
  const [chosen, setChosen] = useState(sheet);
  const draft = useDraft(sheet);
  const { value: known } = useLoad("", (signal) => Promise.all([loadPresets(signal), loadSavedSets(signal)]));

  function choose(next: RuleSheet) {
    setChosen(next);
    draft.edit(() => next.rules);
  }

  async function start() {
    const settled = await draft.settle();
    if (settled) onStart(settled.code);
  }

  const footer = (
    <Button variant="primary" onClick={start}>
      {t("review.analyse-this-position")}
    </Button>
  );
  return (
    <Dialog title={t("review.rules-and-position")} wide footer={footer} onClose={onClose}>
      <div class="stack">
        <RulesPicker
          label={t("review.rules")}
          value={chosen}
          presets={known?.[0] ?? []}
          saved={known?.[1] ?? []}
          onChange={choose}
        />
        <Problem error={draft.failure} />
        <BoardEditor draft={draft} />
      </div>
    </Dialog>
  );
}
