import type { RenderableProps } from "preact";
import { classes } from "../../ui/text";
import { Header } from "../shell/Header";
import type { Layout } from "./state/layout";
import css from "./GameLayout.module.css";

interface GameLayoutProps {
  shape: Layout["shape"];
  header: boolean;
  cards: boolean;
  class?: string;
  style?: Record<string, string | number>;
}

/** The grid of a screen that never scrolls. Its parts suit themselves to its `data-shape` and `data-cards`. */
export function GameLayout({ shape, header, cards, class: extra, ...rest }: RenderableProps<GameLayoutProps>) {
  return (
    <div class={classes(css.screen, header && css.withHeader)}>
      {header && <Header />}
      <main class={classes(css.root, extra)} data-shape={shape} data-cards={cards || undefined} {...rest} />
    </div>
  );
}

/** The column beside or under the board, or with `side` the one on its other side. */
export function Column({
  side,
  class: extra,
  ...rest
}: RenderableProps<{ side?: boolean; class?: string; onPointerDown?: () => void }>) {
  return <div class={classes(css.column, side ? css.side : css.console, extra)} {...rest} />;
}
