import { BookOpen, FlaskConical, FolderOpen, Save, Share2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type Declarations, type Preset, type RuleSet, type RuleSheet, saveRules } from "../../api/rules";
import { BoardEditor } from "../../kit/editor/BoardEditor";
import { focusControl } from "../../kit/editor/RuleRow";
import { useDraft } from "../../kit/editor/useDraft";
import { ChangeList, Warnings } from "../../kit/rulebook/Changes";
import { cardsPath, rebase, within } from "../../kit/rulebook/draft";
import { problemText } from "../../kit/rulebook/files";
import { editPath, labPath, rulebookPath } from "../../kit/rulebook/links";
import { NameDialog } from "../../kit/rulebook/NameDialog";
import { OpenDialog } from "../../kit/rulebook/OpenDialog";
import { ShareDialog } from "../../kit/rulebook/ShareRules";
import { PlayButton } from "../../kit/setup/PlayButton";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Button } from "../../ui/Button";
import { Note, Problem } from "../../ui/states";
import { toast, toastError } from "../../ui/toast";
import { CardEditor } from "./CardEditor";
import { LatestChange } from "./LatestChange";
import { RulesForm } from "./RulesForm";
import { TomlView } from "./TomlView";
import css from "./Editor.module.css";

const allTabs = ["Rules", "Board", "Cards", "TOML"] as const;

const tabInAddress = () => allTabs.find((name) => location.hash === `#${name.toLowerCase()}`) ?? "Rules";

interface EditorProps {
  initial: RuleSheet;
  /** The saved rule set that Save replaces, with its code as saved. */
  saved: { id: string; code: string } | undefined;
  declarations: Declarations;
  presets: readonly Preset[];
  /** Asks for the editor to be loaded again from the address. */
  onRestart: () => void;
}

/** Brings a rule's control into sight and gives it the focus. A card's rules are reached through the card. */
function goToRule(key = ""): void {
  const row = document.querySelector(`[data-rule="${CSS.escape(key.split(".", 3).join("."))}"]`);
  row?.closest("details")?.setAttribute("open", "");
  (row ?? document.querySelector(`.${css.head}`))?.scrollIntoView({ block: "center" });
  focusControl(row);
}

export function Editor({ initial, saved: savedAtFirst, declarations, presets, onRestart }: EditorProps) {
  const { route } = useLocation();
  const [path] = useState(location.pathname);
  const draft = useDraft(initial);
  const { rules, sheet } = draft;
  const [chosenTab, setTab] = useState(tabInAddress);
  const tabs = allTabs.filter((name) => rules.deck || name !== "Cards");
  const tab = tabs.includes(chosenTab) ? chosenTab : "Rules";
  const [dialog, setDialog] = useState<"open" | "name" | "share">();
  const [saved, setSaved] = useState(savedAtFirst);
  const shelved = useRef<Partial<RuleSet>>({});
  const close = () => setDialog(undefined);

  // The address always holds the last valid rules and the tab, so a reload or the Back button loses nothing.
  function remember(code: string) {
    const address = editPath(code, saved?.id) + (tab === "Rules" ? "" : `#${tab.toLowerCase()}`);
    if (location.pathname === path) history.replaceState(history.state, "", address);
  }
  useLayoutEffect(() => remember(sheet.code), [sheet.code, saved?.id, tab]);

  const baseRules = (base: string) => presets.find(({ name }) => name === base)?.rules ?? initial.rules;
  const editing = { draft, keys: declarations.keys, usual: baseRules(rules.base) };
  const [problem] = draft.problems;

  function changeBase(base: string) {
    shelved.current = { ...shelved.current, ...rules };
    draft.edit((old) => rebase(old, baseRules(base), shelved.current));
  }

  /** Begins again from other rules. The Back button returns to the present ones. */
  function startFrom(other: RuleSheet) {
    history.pushState(null, "", editPath(other.code));
    onRestart();
  }

  function reveal(key: string | undefined) {
    if (draft.typed && problem) return setTab("TOML");
    setTab(within(key, cardsPath) ? "Cards" : key === "chess.start" ? "Board" : "Rules");
    requestAnimationFrame(() => goToRule(key));
  }

  /** Waits for the verdict on the last change, for an action that needs valid rules. */
  async function settle() {
    const valid = await draft.settle();
    if (valid) remember(valid.code);
    else toast("There is a problem to put right first.");
    return valid;
  }
  const whenValid = (act: (sheet: RuleSheet) => unknown) => () => settle().then((valid) => valid && act(valid));

  async function save(named: RuleSet) {
    setSaved(await saveRules(named, saved?.id));
    toast(`Saved “${named.name}” to your rule sets.`);
  }
  const askOrSave = whenValid((valid) =>
    valid.rules.name.trim() ? save(valid.rules).catch(toastError) : setDialog("name"),
  );

  return (
    <div class={css.root}>
      <div class={css.head}>
        <h1 class="sr-only">Edit house rules</h1>
        <input
          class={css.name}
          aria-describedby="name-help"
          aria-label="Name"
          placeholder="Name your rules"
          autocomplete="off"
          value={rules.name}
          onInput={({ currentTarget: { value } }) => draft.edit((old) => ({ ...old, name: value }))}
        />
        <Button icon={FolderOpen} onClick={() => setDialog("open")}>
          Start from…
        </Button>
        <p id="name-help" class="hint">
          {declarations.keys.find((key) => key.path === "name")?.help}
        </p>
      </div>

      <div class={css.main}>
        <nav class={css.tabs} aria-label="Parts of the editor">
          {tabs.map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </nav>
        {tab === "Rules" && <RulesForm {...editing} onBase={changeBase} onEditBoard={() => reveal("chess.start")} />}
        {tab === "Board" && <BoardEditor {...editing} />}
        {tab === "Cards" && <CardEditor {...editing} maxCards={declarations.max_cards} />}
        {tab === "TOML" && <TomlView {...editing} />}
        <LatestChange sheet={sheet} />
        {rules.advanced && <AdvancedCredit />}
      </div>

      <aside class={css.side} aria-label="Your rules">
        <section class={css.summary}>
          <Warnings warnings={sheet.warnings.filter(({ serious }) => !serious)} />
          <h2>{sheet.changes.length ? `What differs from ${sheet.game}` : `${sheet.game}, so far`}</h2>
          {sheet.changes.length ? (
            <ChangeList changes={sheet.changes} onPick={reveal} />
          ) : (
            <p class="muted">Each rule that you change is put into words here.</p>
          )}
        </section>
        <div class={css.more}>
          <Button icon={BookOpen} onClick={whenValid(({ code }) => route(rulebookPath(code)))}>
            Rulebook
          </Button>
          <Button icon={FlaskConical} onClick={whenValid(({ code }) => route(labPath(code)))}>
            Test in the lab
          </Button>
        </div>
        <div class={css.actions}>
          <Problem error={draft.failure} />
          {problem && !(draft.typed && tab === "TOML") && (
            <Note tone="error">
              <button type="button" class={css.problem} onClick={() => reveal(problem.key)}>
                {problemText(problem, draft.typed ? undefined : declarations.keys)}
              </button>
            </Note>
          )}
          {!problem && <Warnings warnings={sheet.warnings.filter(({ serious }) => serious)} />}
          <div class={css.buttons}>
            <PlayButton settle={settle} />
            <Button icon={Save} onClick={askOrSave}>
              {saved?.code === sheet.code ? "Saved" : "Save"}
            </Button>
            <Button icon={Share2} onClick={whenValid(() => setDialog("share"))}>
              Share
            </Button>
          </div>
        </div>
      </aside>

      {dialog === "open" && <OpenDialog title="Start from" presets={presets} onClose={close} onOpen={startFrom} />}
      {dialog === "share" && <ShareDialog sheet={sheet} onClose={close} />}
      {dialog === "name" && (
        <NameDialog
          title="Save these rules"
          name={sheet.title}
          onClose={close}
          onName={async (name) => {
            await save({ ...sheet.rules, name });
            draft.edit((old) => ({ ...old, name }));
          }}
        />
      )}
    </div>
  );
}
