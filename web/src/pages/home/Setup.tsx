import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import type { SetupDialog } from "../../kit/setup/SetupDialog";
import { toast } from "../../ui/toast";
import { useChange } from "../../ui/useChange";

const load = () => import("../../kit/setup/SetupDialog");

/** The page is drawn without its dialog. The first sign of a visitor fetches that. */
export function useEarlySetup(): void {
  useEffect(() => {
    for (const type of ["pointermove", "pointerdown", "keydown"])
      addEventListener(type, () => load().catch(() => undefined), { once: true });
  }, []);
}

export function Setup(props: ComponentProps<typeof SetupDialog>) {
  const { value, error } = useLoad("", load);
  useChange(error, () => {
    props.onClose();
    toast(t("game.dialog-missing"));
  });
  return value ? <value.SetupDialog {...props} /> : null;
}
