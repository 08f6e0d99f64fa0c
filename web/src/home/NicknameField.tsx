import { nickname } from "../shell/preferences";
import { Field } from "../ui/fields";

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
