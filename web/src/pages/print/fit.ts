/** Making text fit on paper, where nothing can scroll. An element's styles size its text by `--fit`. */

function overflows(element: HTMLElement): boolean {
  return element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth;
}

/** A printer's lines may break a little differently from the screen's. */
const safety = 0.97;

/** Sets `--fit` to the largest value up to `most` at which the element holds its content, and returns that. */
export function fit(element: HTMLElement, most = 1): number {
  const fitsAt = (scale: number) => {
    element.style.setProperty("--fit", String(scale));
    return !overflows(element);
  };
  let [low, high] = [0.3, most / safety];
  if (fitsAt(high)) low = high;
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low * safety);
  return low * safety;
}

/** Fits a page. Before its text gets small it leaves out the parts marked `data-spare`, the lowest number first. */
export function fitPage(element: HTMLElement): void {
  const [readable, large] = [0.88, 1.3];
  const spares = [...element.querySelectorAll<HTMLElement>("[data-spare]")];
  for (const spare of spares) spare.hidden = false;
  const levels = [...new Set(spares.map((spare) => spare.dataset.spare))].sort();
  while (fit(element, large) < readable && levels.length > 0) {
    const level = levels.shift();
    for (const spare of spares) spare.hidden ||= spare.dataset.spare === level;
  }
}

/** Fits the name and the text of each kind of card once, and gives its copies the same sizes. */
export function fitCards(kit: HTMLElement): void {
  const tooSmall = 0.5;
  const slots = [...kit.querySelectorAll<HTMLElement>("[data-card]")];
  const kinds = [...new Set(slots.map((slot) => slot.dataset.card))];
  const fitted = ["name", "text"].flatMap((part) =>
    kinds.map((kind) => {
      const [first, ...copies] = kit.querySelectorAll<HTMLElement>(`[data-card="${kind}"] [data-part="${part}"]`);
      if (first && !first.hasAttribute("data-tight") && fit(first) < tooSmall)
        first.toggleAttribute("data-tight", true);
      return { copies, size: first ? fit(first) : 1, tight: !!first?.hasAttribute("data-tight") };
    }),
  );
  // Apart from the measuring, which would otherwise lay out every copy as it went.
  for (const { copies, size, tight } of fitted) {
    for (const copy of copies) {
      copy.style.setProperty("--fit", String(size));
      copy.toggleAttribute("data-tight", tight);
    }
  }
}
