import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Shelved, shelve, unshelve } from "../../api/clubs";
import { t } from "../../i18n";
import { Row, Rows, Section } from "../../kit/club/Section";
import { useRulesChoice } from "../../kit/club/useRulesChoice";
import { rulebookPath } from "../../kit/rulebook/links";
import { storedTitle } from "../../kit/words/names";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { FormDialog } from "../../ui/FormDialog";
import type { Part } from "./part";

function ShelveDialog({ club, apply, onClose }: Part & { onClose: () => void }) {
  const { sheet, picker } = useRulesChoice({});
  return (
    <FormDialog
      title={t("clubs.shelve")}
      submit={t("clubs.shelve-confirm")}
      disabled={!sheet}
      onSubmit={() => apply(shelve(club.id, sheet?.code ?? ""))}
      onClose={onClose}
    >
      {picker}
    </FormDialog>
  );
}

/** The rule sets that a club plays. */
export function ClubShelf({ onPlay, ...part }: Part & { onPlay: (code: string) => void }) {
  const { club, attempt } = part;
  const { organiser } = club.you;
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<Shelved>();
  if (!organiser && club.shelf.length === 0) return null;
  const add = organiser && (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t("clubs.shelve")}
    </Button>
  );
  return (
    <Section title={t("clubs.shelf")} actions={add}>
      <Rows empty={t("clubs.shelf-empty")}>
        {club.shelf.map((shelved) => {
          const { number, title, code } = shelved;
          return (
            <Row key={number} title={storedTitle(title)} detail={t("clubs.read-rules")} href={rulebookPath(code)}>
              <Button aria-label={t("clubs.play-named", { title: storedTitle(title) })} onClick={() => onPlay(code)}>
                {t("clubs.play")}
              </Button>
              {organiser && (
                <IconButton
                  icon={X}
                  label={t("clubs.unshelve-named", { title: storedTitle(title) })}
                  onClick={() => setRemoving(shelved)}
                />
              )}
            </Row>
          );
        })}
      </Rows>
      {adding && <ShelveDialog {...part} onClose={() => setAdding(false)} />}
      {removing && (
        <Confirm
          title={t("clubs.unshelve-named", { title: storedTitle(removing.title) })}
          confirm={t("clubs.unshelve")}
          onConfirm={() => attempt(unshelve(club.id, removing.number))}
          onClose={() => setRemoving(undefined)}
        >
          {t("clubs.unshelve-text")}
        </Confirm>
      )}
    </Section>
  );
}
