import { t } from "../../i18n";
import { Note } from "../../ui/states";

/** A message with what it has between backticks set as code. */
const withCode = (text: string) =>
  text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part));

/** How to get links that others can open. The page can't tell whether its server is in a container. */
export function LocalOnlyNote({ title }: { title: string }) {
  return (
    <Note tone="warning">
      <b>{title}</b> {withCode(t("share.how"))} {withCode(t("share.how-in-container"))}
    </Note>
  );
}
