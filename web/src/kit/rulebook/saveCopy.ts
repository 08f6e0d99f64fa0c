import { loadSavedSets, type RuleSheet, type SavedSet, saveRules } from "../../api/rules";
import { t, unmarked } from "../../i18n";

/** Short enough that the name of a copy is within the limit for names. */
const copiedLetters = 49;

/** Saves rules as a new rule set, under a name that the list doesn't have. */
export async function saveCopy({ rules, title }: RuleSheet): Promise<SavedSet> {
  const taken = (await loadSavedSets()).map((saved) => saved.title);
  for (let number = 1; ; number++) {
    const name = unmarked(t("editor.copy-name", { name: [...title].slice(0, copiedLetters).join(""), number }));
    if (!taken.includes(name)) return saveRules({ ...rules, name });
  }
}
