import { toastError } from "../../ui/toast";

/** What the parts of a page that keeps asking need in order to change what it shows. */
export interface Changes {
  /** Resolves when the page shows the change. A failure is the caller's to show. */
  apply: (request: Promise<unknown>) => Promise<void>;
  /** The same, for a lone button: a failure is shown as a toast. */
  attempt: (request: Promise<unknown>) => Promise<void>;
}

/** A refusal often means that the page is behind, so that reloads it too. */
export function changesTo(reload: () => Promise<void>): Changes {
  const apply = async (request: Promise<unknown>) => void (await request.finally(reload));
  return { apply, attempt: (request) => apply(request).catch(toastError) };
}
