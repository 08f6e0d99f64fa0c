import { BookOpen, FlaskConical, FolderOpen, Save, Share2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { here, realAddress, showAddress } from "../../api/address";
import { ApiError, errorText } from "../../api/http";
import {
  type Declarations,
  type Preset,
  type RuleSet,
  type RuleSheet,
  type SavedSet,
  saveRules,
} from "../../api/rules";
import { t } from "../../i18n";
import { WithGuides } from "../../kit/cards/guides";
import { BoardEditor } from "../../kit/editor/BoardEditor";
import { useLooks } from "../../kit/editor/looks";
import { focusControl } from "../../kit/editor/RuleRow";
import { useDraft } from "../../kit/editor/useDraft";
import { ChangeList, Warnings } from "../../kit/rulebook/Changes";
import { cardsPath, rebase, within } from "../../kit/rulebook/draft";
import { problemText } from "../../kit/rulebook/files";
import { editPath, editSavedPath, labPath, rulebookPath } from "../../kit/rulebook/links";
import { NameDialog } from "../../kit/rulebook/NameDialog";
import { OpenDialog } from "../../kit/rulebook/OpenDialog";
import { ShareDialog } from "../../kit/rulebook/ShareRules";
import { saveCopy } from "../../kit/rulebook/saveCopy";
import { PlayButton } from "../../kit/setup/PlayButton";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Button } from "../../ui/Button";
import { Note, Problem } from "../../ui/states";
import { toast } from "../../ui/toast";
import { CardEditor } from "./cards/CardEditor";
import { LatestChange } from "./LatestChange";
import { PieceEditor } from "./pieces/PieceEditor";
import { makeRoomForRanks } from "./pieces/references";
import { RulesForm } from "./RulesForm";
import { StaleDialog } from "./StaleDialog";
import { TomlView } from "./TomlView";
import { useKeptDraft } from "./useKeptDraft";
import css from "./Editor.module.css";

const tabTitles = {
  rules: t("editor.rules"),
  pieces: t("editor.pieces"),
  board: t("editor.board"),
  cards: t("editor.cards"),
  toml: "TOML",
};
const allTabs = Object.keys(tabTitles) as (keyof typeof tabTitles)[];

const tabInAddress = () => allTabs.find((name) => location.hash === `#${name}`) ?? "rules";

interface EditorProps {
  initial: RuleSheet;
  /** The saved rule set that Save replaces. */
  saved: SavedSet | undefined;
  declarations: Declarations;
  presets: readonly Preset[];
  /** Asks for the editor to be loaded again from the address. */
  onRestart: () => void;
}

/** Brings a rule's control into sight and gives it the focus. Those of a card or a piece are reached through it. */
function goToRule(key = ""): void {
  const path = key.split(".", within(key, cardsPath) ? 3 : 2).join(".");
  const row = document.querySelector(`[data-rule="${CSS.escape(path)}"]`);
  row?.closest("details")?.setAttribute("open", "");
  (row ?? document.querySelector(`.${css.head}`))?.scrollIntoView({ block: "center" });
  focusControl(row);
}

export function Editor({ initial, saved: savedAtFirst, declarations, presets, onRestart }: EditorProps) {
  const { route } = useLocation();
  const [path] = useState(here().pathname);
  const draft = useDraft(initial);
  useKeptDraft(draft);
  const { rules, sheet } = draft;
  const [chosenTab, setTab] = useState(tabInAddress);
  const tabs = allTabs.filter((name) => rules.deck || name !== "cards");
  const tab = tabs.includes(chosenTab) ? chosenTab : "rules";
  const [dialog, setDialog] = useState<"open" | "name" | "share" | "stale">();
  const [search, setSearch] = useState("");
  const [holding, setHolding] = useState<string>();
  const [saved, setSaved] = useState(savedAtFirst);
  const [saveError, setSaveError] = useState<unknown>();
  const saving = useRef(false);
  const shelved = useRef<Partial<RuleSet>>({});
  const close = () => setDialog(undefined);

  // The address always holds the last valid rules and the tab, so a reload or the Back button loses nothing.
  function remember(code: string) {
    const address = editPath(code, saved) + (tab === "rules" ? "" : `#${tab}`);
    if (here().pathname === path) showAddress(address);
  }
  useLayoutEffect(() => remember(sheet.code), [sheet.code, saved, tab]);

  const baseRules = (base: string) => presets.find(({ name }) => name === base)?.rules ?? initial.rules;
  const usual = { ...baseRules(rules.base), pieces: declarations.pieces, ranks: rules.advanced && declarations.ranks };
  const editing = { draft, keys: declarations.keys, usual };
  const looks = useLooks(draft);
  const [problem] = draft.problems;

  function changeBase(base: string) {
    shelved.current = { ...shelved.current, ...rules, ...(rules.advanced && { ranks: rules.ranks }) };
    const moved = (old: RuleSet) => rebase(old, baseRules(base), shelved.current);
    const { rules: fitted, said } = makeRoomForRanks(rules, usual, moved(rules));
    draft.edit(() => moved(fitted));
    if (said.length) toast(said.join(" "));
  }

  function show(name: (typeof allTabs)[number], piece?: string) {
    setTab(name);
    setHolding(piece);
  }

  function placeByHand(letter: string) {
    show("board", letter);
    requestAnimationFrame(() => goToRule("chess.start"));
  }

  /** Begins again from other rules. The Back button returns to the present ones. */
  function restartAt(address: string) {
    history.pushState(null, "", realAddress(address));
    onRestart();
  }

  function reveal(key: string | undefined) {
    if (draft.typed && problem) return setTab("toml");
    setSearch("");
    const ofPiece = within(key, "pieces") || within(key, "ranks");
    show(ofPiece ? "pieces" : within(key, cardsPath) ? "cards" : key === "chess.start" ? "board" : "rules");
    requestAnimationFrame(() => goToRule(key));
  }

  /** Waits for the verdict on the last change, for an action that needs valid rules. */
  async function settle() {
    const valid = await draft.settle();
    if (valid) remember(valid.code);
    else toast(t("editor.there-problem-put"));
    return valid;
  }
  const whenValid = (act: (sheet: RuleSheet) => unknown) => () => settle().then((valid) => valid && act(valid));

  function showSaved(set: SavedSet) {
    setSaved(set);
    setSaveError(undefined);
    toast(t("editor.saved-title-your", { title: set.title }));
  }

  /** Takes on the name that the rules were saved under. */
  function showSavedAs(set: SavedSet) {
    showSaved(set);
    draft.edit((old) => ({ ...old, name: set.rules.name }));
  }

  /** Saves over the version that was opened. If there is a newer, it asks what to do. */
  async function save(named: RuleSet, then = showSaved) {
    try {
      then(await saveRules(named, saved));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      setDialog("stale");
    }
  }

  const askOrSave = whenValid(async (valid) => {
    if (!valid.rules.name.trim()) return setDialog("name");
    if (saving.current) return;
    saving.current = true;
    await save(valid.rules).catch(setSaveError);
    saving.current = false;
  });
  const isSaved = draft.checked && !saveError && saved?.code === sheet.code;

  return (
    <div class={css.root}>
      <div class={css.head}>
        <h1 class="sr-only">{t("editor.edit-house-rules")}</h1>
        <input
          class={css.name}
          dir={rules.name ? "auto" : undefined}
          aria-describedby="name-help"
          aria-label={t("editor.name")}
          placeholder={t("editor.name-your-rules")}
          autocomplete="off"
          value={rules.name}
          onInput={({ currentTarget: { value } }) => draft.edit((old) => ({ ...old, name: value }))}
        />
        <Button icon={FolderOpen} onClick={() => setDialog("open")}>
          {t("editor.start-from")}
        </Button>
        <p id="name-help" class="hint">
          {declarations.keys.find((key) => key.path === "name")?.help}
        </p>
      </div>

      <div class={css.main}>
        <nav class={css.tabs} aria-label={t("editor.parts-editor")}>
          {tabs.map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => show(name)}>
              {tabTitles[name]}
            </button>
          ))}
        </nav>
        <WithGuides of={{ rules, pieces: looks.all, faces: sheet.faces }}>
          {tab === "rules" && (
            <RulesForm
              {...editing}
              presets={presets}
              search={search}
              onSearch={setSearch}
              onBase={changeBase}
              onEditBoard={() => reveal("chess.start")}
            />
          )}
          {tab === "pieces" && (
            <PieceEditor
              {...editing}
              maxAdded={declarations.max_added}
              onWantRanks={() => changeBase(rules.deck ? "advanced-deck" : "advanced")}
              onBoard={placeByHand}
            />
          )}
          {tab === "board" && <BoardEditor {...editing} holding={holding} />}
          {tab === "cards" && (
            <CardEditor {...editing} maxCards={declarations.max_cards} declared={declarations.effects} />
          )}
          {tab === "toml" && <TomlView {...editing} />}
        </WithGuides>
        <LatestChange sheet={sheet} />
        {rules.advanced && <AdvancedCredit />}
      </div>

      <aside class={css.side} aria-label={t("editor.your-rules")}>
        <section class={css.summary}>
          <Warnings warnings={sheet.warnings.filter(({ serious }) => !serious)} />
          <h2>
            {sheet.changes.length
              ? t("editor.what-differs-from", { game: sheet.game })
              : t("editor.game-so-far", { game: sheet.game })}
          </h2>
          {sheet.changes.length ? (
            <ChangeList changes={sheet.changes} onPick={reveal} />
          ) : (
            <p class="muted">{t("editor.each-rule-you")}</p>
          )}
        </section>
        <div class={css.more}>
          <Button icon={BookOpen} onClick={whenValid(({ code }) => route(rulebookPath(code)))}>
            {t("editor.rulebook")}
          </Button>
          <Button icon={FlaskConical} onClick={whenValid(({ code }) => route(labPath(code)))}>
            {t("editor.test-in-lab")}
          </Button>
        </div>
        <div class={css.actions}>
          <Problem error={saveError ? t("editor.not-saved", { cause: errorText(saveError) }) : draft.failure} />
          {draft.aside && tab !== "toml" && (
            <Note tone="warning">
              <button type="button" class={css.problem} onClick={() => setTab("toml")}>
                {t("editor.text-aside")}
              </button>
            </Note>
          )}
          {problem && !(draft.typed && tab === "toml") && (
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
              {isSaved ? t("editor.saved") : t("editor.save")}
            </Button>
            <Button icon={Share2} onClick={whenValid(() => setDialog("share"))}>
              {t("editor.share")}
            </Button>
          </div>
        </div>
      </aside>

      {dialog === "open" && (
        <OpenDialog
          title={t("editor.start-from-label")}
          presets={presets}
          onClose={close}
          onOpen={({ code }) => restartAt(editPath(code))}
        />
      )}
      {dialog === "share" && <ShareDialog sheet={sheet} onClose={close} />}
      {dialog === "name" && (
        <NameDialog
          title={t("editor.save-these-rules")}
          name={sheet.title}
          onClose={() => setDialog((open) => (open === "stale" ? open : undefined))}
          onName={(name) => save({ ...sheet.rules, name }, showSavedAs)}
        />
      )}
      {dialog === "stale" && saved && (
        <StaleDialog
          onCopy={() => saveCopy(sheet).then(showSavedAs)}
          onLoad={() => restartAt(editSavedPath(saved.id))}
          onClose={close}
        />
      )}
    </div>
  );
}
