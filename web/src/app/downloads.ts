import { isSite } from "../api/address";
import { fetchFile } from "../api/http";
import { away, isOfflineId } from "../api/reach";
import { saveFile } from "../ui/download";
import { toastError } from "../ui/toast";

/** A browser would ask the network for a link to one of the API's files. This asks the device, where that may have it. */
export function downloadFromDevice(event: MouseEvent): void {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[download][href^="/api/"]');
  if (!link || !(isSite || away.peek() || link.pathname.split("/").some(isOfflineId))) return;
  event.preventDefault();
  fetchFile(link.href).then(({ name, content }) => saveFile(link.download || name, content), toastError);
}
