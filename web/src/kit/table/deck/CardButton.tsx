import type { ComponentProps } from "preact";
import { classes } from "../../../ui/text";
import { AnyCard } from "../../cards/AnyCard";
import type { Table } from "../state/table";
import css from "./CardButton.module.css";

type Props = Omit<ComponentProps<"button">, "class"> & {
  table: Table;
  name: string;
  glowing: boolean;
  hinted: boolean;
  price?: number;
  class: string;
};

/** A card that can be picked. The prompt reads it out in full while the mouse is over it. */
export function CardButton({ table, name, glowing, hinted, price, class: extra, children, ...rest }: Props) {
  return (
    <button
      type="button"
      class={classes(css.root, glowing && css.glowing, hinted && css.hinted, extra)}
      onPointerMove={(event) => {
        if (event.pointerType === "mouse") table.hoveredCard.value = name;
      }}
      onPointerLeave={() => (table.hoveredCard.value = undefined)}
      {...rest}
    >
      <AnyCard rules={table.view.rules} name={name} price={price} />
      {children}
    </button>
  );
}
