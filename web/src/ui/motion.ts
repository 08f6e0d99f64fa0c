export function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Animates an element, unless its user has asked for less motion. */
export function animate(
  element: Element,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | undefined {
  if (reducedMotion()) return undefined;
  return element.animate(frames, { easing: "cubic-bezier(0.25, 0.8, 0.3, 1)", ...options });
}

export const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));
