import { Field } from "../../ui/fields";
import { nickname } from "../shell/preferences";

export function NicknameField() {
  return (
    <Field label="Your nickname (optional)">
      <input
        maxLength={24}
        autocomplete="nickname"
        value={nickname.value}
        onInput={(event) => (nickname.value = event.currentTarget.value)}
      />
    </Field>
  );
}
