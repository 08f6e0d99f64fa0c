import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { loadGallery } from "../../api/cards";
import type { Schemas } from "../../api/types";
import { Card, CardBack } from "../../kit/cards/Card";
import { WithGuides } from "../../kit/cards/guides";

const gallery = signal<Schemas["Gallery"] | undefined>(undefined);
let loading: Promise<unknown> | undefined;

function load(): void {
  loading ??= loadGallery().then(
    (loaded) => (gallery.value = loaded),
    () => (loading = undefined),
  );
}

/** A card of the presets. It lies face down until it is nearly in sight, so that a first visit fetches no pictures. */
export function ShippedCard({ name }: { name: string }) {
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && load(), {
      rootMargin: "200px",
    });
    if (mark.current?.parentElement) watcher.observe(mark.current.parentElement);
    return () => watcher.disconnect();
  }, []);
  const card = gallery.value?.cards[name];
  return (
    <WithGuides of={{ faces: gallery.value?.faces }}>
      <i ref={mark} hidden />
      {card ? <Card name={name} card={card} /> : <CardBack />}
    </WithGuides>
  );
}
