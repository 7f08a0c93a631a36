import { createHmac } from 'node:crypto';
import type { Logger } from 'pino';
import { secretNamed } from '../../db/secrets.ts';
import type { Database } from '../../db/tables.ts';
import { dayOf } from '../../runs/calendar.ts';
import { deleteTriesBefore, hasTry, recordTry, serversTriedIn } from './queries.ts';

// Someone who deletes their data has still seen today's dice. A keyed hash remembers that, and nothing else.

async function hashOf(db: Database, serverId: string, userId: string, day: string): Promise<string> {
  const key = await secretNamed(db, 'tries');
  return createHmac('sha256', key).update(`${serverId} ${userId} ${day}`).digest('base64url');
}

export async function rememberTries(db: Database, userId: string): Promise<void> {
  const today = dayOf(Date.now());
  for (const serverId of await serversTriedIn(db, userId, today))
    await recordTry(db, await hashOf(db, serverId, userId, today), today);
}

export async function hasTried(
  db: Database,
  serverId: string,
  userId: string,
  day: string,
): Promise<boolean> {
  return hasTry(db, await hashOf(db, serverId, userId, day));
}

/** Deletes each day's hashes as it ends, and returns a function that stops doing so. */
export function expireTries(db: Database, log: Logger, tickMs: number): () => Promise<void> {
  let doneFor = '';
  let work = Promise.resolve();
  const timer = setInterval(() => {
    const today = dayOf(Date.now());
    if (today === doneFor) return;
    doneFor = today;
    work = deleteTriesBefore(db, today).catch((error: unknown) => {
      doneFor = '';
      log.debug({ err: error }, 'Past days’ tries could not be deleted yet');
    });
  }, tickMs);
  return (): Promise<void> => {
    clearInterval(timer);
    return work;
  };
}
