import type { Place } from '../server/protocol.ts';

export function serverNameOf({ server }: Place): string {
  return server ?? 'Direct messages';
}

export function sigilOf({ server }: Place): string {
  return server ? '#' : '@';
}
