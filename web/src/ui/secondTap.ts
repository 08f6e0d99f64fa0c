/**
 * The second half of a double tap does nothing, anywhere on the page. By then the first has often put something else
 * under the finger: a confirmation, the next player's hand, or the same button with the opposite meaning.
 *
 * What is meant to be tapped fast, such as a board or a stepper, opts out with a `data-rapid` attribute.
 */

/** Milliseconds after a tap in which another is too soon to be an answer to what the first has shown. */
const tooSoon = 350;

/** Pixels that a finger drifts between two taps that are meant for one place. */
const drift = 32;

const controls = "a, button, label, summary, [type=checkbox], [type=radio]";
const textFields = "textarea, input:not([type=checkbox], [type=radio])";

/** What an event is aimed at, and whether it may be tapped twice. Text may: a double click selects a word. */
function aimOf(event: Event): { element: Element; rapid: boolean } {
  const target = event.target as Element;
  const rapid = target.closest(`[data-rapid], ${textFields}`);
  const control = target.closest(controls);
  return { element: rapid ?? control ?? target, rapid: !!rapid || !control };
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function on<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void {
  addEventListener(name, listener, { capture: true });
}

function watchPointer(): void {
  let pressed: Element | undefined;
  let released: PointerEvent | undefined;
  let ignoring = false;

  on("pointerdown", (event) => {
    const { element, rapid } = aimOf(event);
    const first = released && event.timeStamp - released.timeStamp < tooSoon ? released : undefined;
    const near = !!first && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < drift;
    ignoring = !!first && (element === pressed ? !rapid : near);
    if (ignoring) ignore(event);
    else pressed = element;
  });
  // An ignored tap doesn't prolong the wait, so someone who keeps tapping gets through.
  on("pointerup", (event) => {
    if (!ignoring) released = event;
  });
  on("mousedown", (event) => ignoring && ignore(event));
  on("click", (event) => {
    // A press that closes a dialog must not end as a click on what lay under it.
    const fellThrough = pressed?.isConnected === false && event.timeStamp - (released?.timeStamp ?? 0) < tooSoon;
    // A click with no detail comes from a key or a script.
    if (event.detail > 0 && (ignoring || fellThrough)) ignore(event);
    ignoring = false;
  });
}

function watchKeys(): void {
  let first: { element: Element; key: string; at: number } | undefined;

  on("keydown", (event) => {
    const { key, repeat, timeStamp } = event;
    const { element, rapid } = aimOf(event);
    // Enter in a field of one line sends its form.
    const repeatable = rapid && !(key === "Enter" && element.matches("input"));
    const again = first?.key === key && (repeat || timeStamp - first.at < tooSoon);
    if (again && (key === "Enter" || key === " ") && !(repeatable && element === first?.element)) ignore(event);
    else first = { element, key, at: timeStamp };
  });
}

export function ignoreSecondTaps(): void {
  watchPointer();
  watchKeys();
}
