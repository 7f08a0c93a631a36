import { isIP } from 'node:net';
import type { RequestGuard } from '../discord/listener.ts';

const LOOPBACK = ['localhost', '127.0.0.1', '::1'];
const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Keeps other websites out: `Host` stops DNS rebinding, and `Origin` a page that calls across sites. */
export function ownSiteOnly(listeningOn: string): RequestGuard {
  const names = [...LOOPBACK, listeningOn.toLowerCase()];
  // Rebinding needs a name, so a bare address is safe wherever the host chose to be reachable.
  const takesAnyAddress = EVERY_INTERFACE.includes(listeningOn);
  return ({ headers, socket }): boolean => {
    const host = headers.host?.toLowerCase() ?? '';
    const name = host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
    const isOwn = names.includes(name) || name === socket.localAddress || (takesAnyAddress && isIP(name) > 0);
    return isOwn && (headers.origin === undefined || headers.origin === `http://${host}`);
  };
}
