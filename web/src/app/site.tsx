/** On a static site, turns the paths that pages name into real addresses and back. See api/address.ts. */

import { type ComponentChildren, options } from "preact";
import { useMemo } from "preact/hooks";
import { LocationProvider, useLocation } from "preact-iso/router";
import { isSite, outOfFolder, realAddress, showAddress, siteRules } from "../api/address";
import { rulebookPath } from "../kit/rulebook/links";

const isPage = (href: unknown): href is string =>
  typeof href === "string" && /^\/(?!api\/)/.test(href) && !href.includes("?page=");

if (isSite) {
  if (siteRules && !new URLSearchParams(location.search).has("page")) showAddress(rulebookPath(siteRules));
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props: { href?: unknown; children: unknown } = vnode.props;
    if (vnode.type === "a" && isPage(props.href)) props.href = realAddress(props.href);
    next?.(vnode);
  };
}

/** Gives the router and the pages the location as they name it. */
export function InFolder({ children }: { children: ComponentChildren }) {
  const real = useLocation();
  const named = useMemo(() => {
    if (!isSite) return real;
    const { pathname, search, searchParams, hash } = outOfFolder(location.origin + real.url);
    return {
      ...real,
      url: pathname + search + hash,
      path: pathname.replace(/(.)\/+$/, "$1"),
      query: Object.fromEntries(searchParams),
      route: (address: string, replace?: boolean) => real.route(realAddress(address), replace),
    };
  }, [real]);
  return <LocationProvider.ctx.Provider value={named}>{children}</LocationProvider.ctx.Provider>;
}
