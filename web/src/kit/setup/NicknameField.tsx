import { t } from "../../i18n";
import { Field } from "../../ui/fields";
import { nickname } from "../shell/preferences";

export function NicknameField() {
  return (
    <Field label={t("setup.your-nickname-optional")}>
      <input
        maxLength={24}
        autocomplete="nickname"
        value={nickname.value}
        onInput={(event) => (nickname.value = event.currentTarget.value)}
      />
    </Field>
  );
}
