import { useId, useState } from "preact/hooks";
import { errorText } from "../api/http";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";

interface NameDialogProps {
  title: string;
  name: string;
  /** The dialog stays open, with the reason, if this fails. */
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, name, onName, onClose }: NameDialogProps) {
  const form = useId();
  const [text, setText] = useState(name);
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});

  function submit(event: Event) {
    event.preventDefault();
    setState({ busy: true });
    onName(text.trim()).then(onClose, (error) => setState({ error: errorText(error) }));
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={form} disabled={state.busy || !text.trim()}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form id={form} onSubmit={submit}>
        <Field label="Name" error={state.error}>
          <input
            value={text}
            autocomplete="off"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
      </form>
    </Dialog>
  );
}
