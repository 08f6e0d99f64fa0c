import { Ellipsis, Eye, EyeOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { opposite } from "../../../kit/board/position";
import { Coin } from "../../../kit/cards/Coin";
import { priceOf } from "../../../kit/cards/heaps";
import { useTitle } from "../../../kit/shell/Page";
import { playSound } from "../../../kit/shell/sounds";
import { Heaps, TappableCard } from "../../../kit/table/deck/Heaps";
import { gameName } from "../../../kit/words/names";
import { useAwake } from "../../../ui/awake";
import { BackLink, IconButton } from "../../../ui/Button";
import { classes } from "../../../ui/text";
import type { CardsView } from "../api";
import { Answers } from "./Answers";
import { HandDialog, PileDialog } from "./CardDialogs";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { PhoneHand } from "./PhoneHand";
import { PlayerStrip } from "./PlayerStrip";
import { TurnBar } from "./TurnBar";
import type { Table } from "./useTable";
import { prompt } from "./words";
import css from "./Play.module.css";

function Piles({ view, onPick }: { view: CardsView; onPick: (name: string) => void }) {
  const mine = view.choices.length > 0;
  return (
    <ul class={classes(css.piles, view.supply.length > 10 && css.many)} aria-label={t("companion.the-piles")}>
      {view.supply.map(({ card, count }) => {
        const affordable = view.choices.some(({ kind, gained }) => ["buy", "pick"].includes(kind) && gained === card);
        const idle = count === 0 || (mine && !affordable);
        return (
          <li key={card}>
            <TappableCard
              rules={view.rules}
              name={card}
              price={priceOf(view.rules, card, view.discount)}
              badge={String(count)}
              class={classes(idle && css.idle)}
              data-pile={card}
              onClick={() => onPick(card)}
            >
              <span class="sr-only">
                {t("companion.left-after-count")}{" "}
                {affordable && (view.choice ? t("card.pickable") : t("companion.can-be-bought"))}
              </span>
            </TappableCard>
          </li>
        );
      })}
    </ul>
  );
}

function Prompt({ table }: { table: Table }) {
  const { view } = table;
  const { title, hint } = prompt(table);
  const mine = view.status === "playing" && view.to_act === view.seat;
  const meters = {
    action: view.buying ? 0 : view.actions,
    buy: view.buys,
    coin: view.turn_of === view.seat && view.mine ? view.mine.purse : view.coins,
  };
  return (
    <div
      class={classes(
        css.prompt,
        mine && css.yours,
        mine && (view.check === view.seat || view.turn_of !== view.seat) && css.checked,
      )}
    >
      <div role="status">
        <h2>{title}</h2>
        <p>{hint}</p>
      </div>
      {view.status === "playing" && (
        <ul class={css.meters}>
          {Object.entries(meters).map(([noun, n]) => (
            <li key={noun}>
              {noun === "coin" ? <Coin>{n}</Coin> : <b>{n}</b>} {t("deck.counter", { noun, count: n })}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The cards in play: the shared piles above, and this player's hand below. */
export function Play({ table }: { table: Table }) {
  const { view } = table;
  const [open, setOpen] = useState<{ hand?: string; pile?: string; menu?: true }>({});
  const [covered, setCovered] = useState(false);
  const near = view.seat === "black" ? "black" : "white";
  const yours = view.status === "playing" && view.to_act === view.seat;

  useTitle(yours ? t("companion.your-turn") : gameName(view.rules));
  useAwake(view.status === "playing");
  useEffect(() => {
    if (yours || view.status === "over") playSound(yours ? "notice" : "end");
  }, [yours, view.status]);

  const onClose = () => setOpen({});
  const onChoose = (action: string) => {
    onClose();
    playSound(action.startsWith("buy ") ? "coin" : "card");
    table.act(action);
  };

  return (
    <main class={css.root} aria-busy={table.busy}>
      <header class={css.top}>
        <BackLink href="/companion" label={t("companion.back")} />
        <h1>
          <span>{gameName(view.rules)}</span> <small>{t("companion.turn", { turn: view.turn })}</small>
        </h1>
        {view.mine && (
          <IconButton
            icon={covered ? Eye : EyeOff}
            label={covered ? t("companion.show-my-hand") : t("companion.hide-my-hand")}
            onClick={() => setCovered(!covered)}
          />
        )}
        <IconButton icon={Ellipsis} label={t("companion.menu")} onClick={() => setOpen({ menu: true })} />
      </header>
      <div class={css.shared}>
        <PlayerStrip table={table} colour={opposite(near)} />
        <div class={css.felt}>
          <Piles view={view} onPick={(pile) => setOpen({ pile })} />
          <section class={css.played} aria-label={t("companion.played-this-turn")}>
            {view.played.length > 0 ? (
              <Heaps class={css.heaps} rules={view.rules} cards={view.played} />
            ) : (
              <p>{t("companion.played-cards-lie")}</p>
            )}
          </section>
        </div>
      </div>
      <div class={css.own}>
        <Prompt table={table} />
        <Answers view={view} onChoose={onChoose} />
        {view.mine && <PhoneHand view={view} covered={covered} onPick={(hand) => setOpen({ hand })} />}
        <PlayerStrip table={table} colour={near} />
        {view.mine && <TurnBar table={table} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class={css.aside} aria-label={t("companion.what-has-happened")} tabIndex={0}>
        <h2>{t("companion.what-has-happened")}</h2>
        <Log view={view} />
      </section>
      {open.hand && <HandDialog view={view} name={open.hand} onChoose={onChoose} onClose={onClose} />}
      {open.pile && <PileDialog view={view} name={open.pile} onChoose={onChoose} onClose={onClose} />}
      {open.menu && <Menu table={table} onClose={onClose} />}
    </main>
  );
}
