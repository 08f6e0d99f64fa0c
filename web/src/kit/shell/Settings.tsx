import { Dialog } from "../../ui/Dialog";
import { bind, Segmented, Switch } from "../../ui/fields";
import { capital } from "../../ui/text";
import { alwaysQueen, boardColour, boardColours, sound, theme } from "./preferences";
import css from "./Settings.module.css";

const themes = (["system", "light", "dark"] as const).map((value) => ({ value, label: capital(value) }));

const boards = boardColours.map((value) => ({
  value,
  label: (
    <>
      <span class={css.swatch} data-board={value} />
      {capital(value)}
    </>
  ),
}));

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segmented label="Theme" options={themes} {...bind(theme)} />
      <Segmented label="Board" options={boards} {...bind(boardColour)} />
      <Switch label="Sounds" {...bind(sound)} />
      <Switch label="Promote to a queen without asking" {...bind(alwaysQueen)} />
    </Dialog>
  );
}
