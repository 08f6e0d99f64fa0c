import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { sentences } from "../../../i18n/formats";
import { piecesIn } from "../../../kit/board/pieceSet";
import { AnyCard } from "../../../kit/cards/AnyCard";
import { effectText, hasEffects } from "../../../kit/cards/effects";
import { faceOf } from "../../../kit/cards/guides";
import { priceOf } from "../../../kit/cards/heaps";
import { suitText } from "../../../kit/cards/suits";
import { own } from "../../../kit/rulebook/draft";
import { Heaps, TappableCard } from "../../../kit/table/deck/Heaps";
import { cardName } from "../../../kit/words/names";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { capital } from "../../../ui/text";
import type { CardsView, Choice } from "../api";
import { Options } from "./Options";
import { deed } from "./words";
import css from "./CardDialogs.module.css";

interface Props {
  view: CardsView;
  name: string;
  onChoose: (action: string) => void;
  onClose: () => void;
}

interface PickerProps {
  view: CardsView;
  label: string;
  names: (string | undefined)[];
  picked: string | undefined;
  onPick: (name: string) => void;
}

function Picker({ view, label, names, picked, onPick }: PickerProps) {
  const cards = [...new Set(names)].filter((name) => name !== undefined);
  if (cards.length === 0) return null;
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <Heaps rules={view.rules}>
        {cards.map((name) => (
          <li key={name}>
            <TappableCard rules={view.rules} name={name} aria-pressed={name === picked} onClick={() => onPick(name)} />
          </li>
        ))}
      </Heaps>
    </fieldset>
  );
}

/** A gain or a trash, which names other cards: pick them, then confirm. */
function Exchange({ view, choices, onChoose }: Pick<Props, "view" | "onChoose"> & { choices: Choice[] }) {
  const [{ trashed, gained }, setPicked] = useState<Pick<Choice, "trashed" | "gained">>({});
  const open = choices.filter((choice) => choice.trashed === trashed);
  const chosen = open.length === 1 ? open[0] : open.find((choice) => choice.gained === gained);
  return (
    <>
      <Picker
        view={view}
        label={t("companion.trash-from-your")}
        names={choices.map((c) => c.trashed)}
        picked={trashed}
        onPick={(name) => setPicked({ trashed: name })}
      />
      <Picker
        view={view}
        label={t("companion.gain-from-piles")}
        names={open.map((c) => c.gained)}
        picked={chosen?.gained}
        onPick={(name) => setPicked({ trashed, gained: name })}
      />
      <Button variant="primary" disabled={!chosen} onClick={() => chosen && onChoose(chosen.action)}>
        {chosen ? capital(deed(view, chosen)) : t("companion.pick-a-card")}
      </Button>
    </>
  );
}

function whyIdle(view: CardsView, name: string): string {
  const card = own(view.rules.deck?.cards, name);
  if (view.to_act !== view.seat) return t("companion.not-your-turn");
  if (view.choice) return t(view.choices.some(({ picked }) => picked) ? "card.no-pick" : "card.later");
  if (view.check === view.seat) return t("companion.cant-answer-check");
  if (view.buying) return t("companion.no-card-can");
  if (!card) return t("companion.cant-played-now");
  if (view.actions > 0) return card.coins > 0 ? t("companion.pays-by-itself") : t("companion.cant-played");
  return sentences(t("companion.you-no-action"), card.coins > 0 && t("companion.pays-by-itself"));
}

/** A card of the hand, large, with the ways to play it. */
export function HandDialog({ view, name, onChoose, onClose }: Props) {
  const [form, setForm] = useState<Choice["kind"]>();
  const card = own(view.rules.deck?.cards, name);
  const choices = view.choices.filter((choice) => choice.card === name || (choice.picked === name && !choice.gained));
  const ways = choices.filter((choice, place) => choices.findIndex(({ kind }) => kind === choice.kind) === place);
  const alone =
    view.rules.deck?.must_move && card && (card.moves || card.promote)
      ? t("companion.no-legal-move")
      : t("companion.play-it-alone");
  const labels: Partial<Record<Choice["kind"], string>> = {
    gain: t("companion.gain-a-card"),
    trash: t("companion.trash-a-card"),
    play: card?.effects?.length && ways.length === 1 ? t("companion.play-the-card") : alone,
    pick: t("card.pick", { effect: view.choice?.effect ?? "", card: cardName(view, name) }),
  };
  const draws = !view.choice && card && (card.draw || card.effects?.some((effect) => effect.draw));
  return (
    <Dialog title={capital(cardName(view, name))} onClose={onClose}>
      {form ? (
        <Exchange view={view} choices={choices.filter(({ kind }) => kind === form)} onChoose={onChoose} />
      ) : (
        <div class={css.look}>
          <AnyCard rules={view.rules} name={name} />
          <Options>
            {!card && <p class="small">{suitText(name, piecesIn(view))}</p>}
            {card && hasEffects(card) && (
              <p class="small">{effectText(card, view.rules.deck, piecesIn(view), faceOf(view, name))}</p>
            )}
            {ways.length === 0 && <p class="muted">{whyIdle(view, name)}</p>}
            {ways.map((way) => (
              <Button
                key={way.kind}
                variant={way.kind === "play" && ways.length > 1 ? "plain" : "primary"}
                onClick={() => (!way.picked && (way.gained || way.trashed) ? setForm(way.kind) : onChoose(way.action))}
              >
                {labels[way.kind] ?? capital(deed(view, way))}
              </Button>
            ))}
            {ways.length > 0 && !!draws && <p class="hint">{t("companion.you-draw-at")}</p>}
          </Options>
        </div>
      )}
    </Dialog>
  );
}

/** A pile's card, large, with the way to buy it. */
export function PileDialog({ view, name, onChoose, onClose }: Props) {
  const card = own(view.rules.deck?.cards, name);
  const left = view.supply.find((pile) => pile.card === name)?.count ?? 0;
  const buy = view.choices.find(({ kind, gained }) => ["buy", "pick"].includes(kind) && gained === name);
  const price = priceOf(view.rules, name, view.discount);
  return (
    <Dialog title={cardName(view, name)} onClose={onClose}>
      <div class={css.look}>
        <AnyCard rules={view.rules} name={name} price={price} />
        <Options>
          {card && <p class="small">{effectText(card, view.rules.deck, piecesIn(view), faceOf(view, name))}</p>}
          <p class="hint">
            {sentences(
              left > 0 ? t("companion.left", { left }) : t("companion.pile-empty"),
              view.mine
                ? t("companion.costs-price-you", { price, coins: view.mine.purse })
                : t("companion.it-costs-price", { price }),
            )}
          </p>
          {buy && (
            <Button variant="primary" onClick={() => onChoose(buy.action)}>
              {view.choice
                ? t("companion.gain-it")
                : view.buys > 1
                  ? t("companion.buy-it")
                  : t("companion.buy-end-turn")}
            </Button>
          )}
        </Options>
      </div>
    </Dialog>
  );
}
