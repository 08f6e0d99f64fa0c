/**
 * Where the app is. Pages name one another by paths such as /r/CODE, and on a server those are the real addresses.
 * A static host has only the one file, in any folder, so there the path goes in the query: /chess/?page=/r/CODE.
 */

/** `houserook site` writes this into the page. Its content is the share code of the game to open on, if any. */
const siteTag = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="houserook-site"]');

/** Whether the app is static files, with no server behind it. */
export const isSite = !!siteTag;

export const siteRules = siteTag?.content || undefined;

/** The folder of the app's files, with a slash at each end. */
export const root = isSite ? new URL(".", location.href).pathname : "/";

/** A path of the app, with any query and fragment, as it is in a static site's folder. */
export function inFolder(folder: string, address: string): string {
  const { pathname, search, hash } = new URL(address, "http://app");
  return `${folder}?page=${pathname}${search.replace("?", "&")}${hash}`;
}

/** The reverse of `inFolder`. */
export function outOfFolder(real: string): URL {
  const { searchParams: query, hash, origin } = new URL(real);
  // A link that was made by putting a path after `?page=` has a second question mark.
  const [pathname, ...more] = (query.get("page") ?? "/").split("?");
  query.delete("page");
  return Object.assign(new URL(origin), { pathname, search: [...more, String(query)].filter(Boolean).join("&"), hash });
}

/** The address for the browser of a path of the app. */
export const realAddress = (address: string) => (isSite ? inFolder(root, address) : address);

/** The address that the app is at, as pages name it. Use it in place of `location` for the path and the query. */
export const here = (): URL => (isSite ? outOfFolder(location.href) : new URL(location.href));

/** Changes what the address bar shows, and nothing else. */
export function showAddress(address: string): void {
  history.replaceState(history.state, "", realAddress(address));
}
