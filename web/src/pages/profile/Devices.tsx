import { Plus, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { readServer } from "../../api/games";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";
import { ago } from "../../i18n/formats";
import type { Profile } from "../../kit/profile/api";
import { syncProfile } from "../../kit/profile/sync";
import { LocalOnlyNote } from "../../kit/shell/LocalOnlyNote";
import { Qr } from "../../kit/shell/Qr";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Loading, Problem } from "../../ui/states";
import { toast, toastError } from "../../ui/toast";
import { useNow } from "../../ui/useNow";
import { makeCode, removeDevice } from "./api";
import css from "./Devices.module.css";

const lookEvery = 2000;

async function newCode() {
  const [made, server] = await Promise.all([makeCode(), readServer()]);
  return { ...made, server, ends: Date.now() + 1000 * made.seconds };
}

/** Shows a code until a device has used it. */
function AddDevice({ devices, onClose }: { devices: Profile["devices"]; onClose: () => void }) {
  const { value, error, reload } = useLoad("code", newCode);
  const minutes = Math.ceil(((value?.ends ?? 0) - useNow(true, 1000)) / 60_000);
  const [before] = useState(devices.map(({ id }) => id));
  const added = devices.some(({ id }) => !before.includes(id));

  useEffect(() => {
    const timer = setInterval(() => syncProfile().catch(() => undefined), lookEvery);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!added) return;
    toast(t("profile.device-added"));
    onClose();
  }, [added]);

  return (
    <Dialog title={t("profile.add-device")} onClose={onClose}>
      <Problem error={error} />
      {!value && !error && <Loading />}
      {value && minutes <= 0 && <Button onClick={reload}>{t("profile.new-code")}</Button>}
      {value && minutes > 0 && (
        <>
          {!value.server.shareable && <LocalOnlyNote title={t("share.only-here")} />}
          <Qr class={css.qr} text={value.link} alt={t("profile.qr")} />
          <p>{t("profile.type-code", { address: value.link.replace(/^\w+:\/\/|#.*/g, "") })}</p>
          <p class={css.code} data-code>
            {value.code}
          </p>
          <p class="hint">{t("profile.code-lasts", { minutes: Math.min(minutes, value.seconds / 60) })}</p>
        </>
      )}
    </Dialog>
  );
}

export function Devices({ devices }: { devices: Profile["devices"] }) {
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<string>();
  return (
    <section class="panel stack">
      <h2>{t("profile.devices")}</h2>
      <ul class={css.devices}>
        {devices.map((device) => {
          const name = device.label || t("profile.some-device");
          return (
            <li key={device.id}>
              <span class="vstack">
                <b translate={false}>{name}</b>
                <span class="hint">
                  {device.this ? t("profile.this-device") : t("profile.last-used", { when: ago(device.seen) })}
                </span>
              </span>
              {!device.this && (
                <IconButton
                  icon={X}
                  label={t("profile.remove-named", { name })}
                  onClick={() => setRemoving(device.id)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t("profile.add-device")}
        </Button>
      </div>
      {adding && <AddDevice devices={devices} onClose={() => setAdding(false)} />}
      {removing && (
        <Confirm
          title={t("profile.remove-title")}
          confirm={t("profile.remove")}
          onConfirm={() => removeDevice(removing).then(syncProfile).catch(toastError)}
          onClose={() => setRemoving(undefined)}
        >
          {t("profile.remove-help")}
        </Confirm>
      )}
    </section>
  );
}
