import { Dialog } from "../../ui/Dialog";
import { Segmented, Switch } from "../../ui/fields";
import { capital } from "../../ui/text";
import { alwaysQueen, boardColour, boardColours, sound, theme } from "./preferences";

const themes = (["system", "light", "dark"] as const).map((value) => ({ value, label: capital(value) }));

const boards = boardColours.map((value) => ({
  value,
  label: (
    <>
      <span class="swatch" data-board={value} />
      {capital(value)}
    </>
  ),
}));

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segmented label="Theme" value={theme.value} options={themes} onChange={(value) => (theme.value = value)} />
      <Segmented
        label="Board"
        value={boardColour.value}
        options={boards}
        onChange={(value) => (boardColour.value = value)}
      />
      <Switch label="Sounds" checked={sound.value} onChange={(value) => (sound.value = value)} />
      <Switch
        label="Promote to a queen without asking"
        checked={alwaysQueen.value}
        onChange={(value) => (alwaysQueen.value = value)}
      />
    </Dialog>
  );
}
