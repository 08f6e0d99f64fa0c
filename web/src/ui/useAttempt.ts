import { useState } from "preact/hooks";

/** A request made by a button: whether it is under way, and why the last one failed. */
export function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});

  /** A second press during the first does nothing, so the button need not be disabled and lose the focus. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      // Work that succeeds leaves the page or closes the dialog, and must not be repeated meanwhile.
    } catch (error) {
      setState({ error });
    }
  }

  return { busy: !!state.busy, error: state.error, attempt, forget: () => setState({}) };
}
