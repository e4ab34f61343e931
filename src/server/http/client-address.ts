import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddr from "proxy-addr";

/** Gives a request's nearest hop that is no trusted proxy: the socket's peer, then `X-Forwarded-For` from its end. */
export function clientAddressBehind(proxies: readonly string[]): (request: IncomingMessage) => string {
  const isTrusted = proxyAddr.compile([...proxies]);
  return (request) => {
    // A socket that has closed has no address.
    const hops = proxyAddr.all(request).map((hop = "") => withoutPort(hop.trim()));
    return hops.find((hop, index) => index === hops.length - 1 || !isTrusted(hop, index)) ?? "";
  };
}

export function isProxyRange(written: string): boolean {
  try {
    proxyAddr.compile(written);
    return true;
  } catch {
    return false;
  }
}

/** Some proxies, such as Azure's, write `192.0.2.1:50123` or `[2001:db8::1]:50123`. */
function withoutPort(hop: string): string {
  return isIP(hop) ? hop : hop.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
}
