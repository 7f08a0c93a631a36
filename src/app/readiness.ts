import { within } from '../clock/within.ts';
import { type Outage, outageOf } from '../db/outage.ts';
import { probeWrite } from '../db/probe.ts';
import type { App } from './app.ts';

type Cause = Outage | 'slow' | 'other' | 'starting' | 'stopping' | 'gateway';

export type Verdict = { ok: true } | { ok: false; cause: Cause; reason: string };

/** Longer than PostgreSQL's own limits, whose errors tell a lock from a server that is away. */
const DATABASE_PATIENCE_MS = 3500;

const REASONS: Record<Cause, string> = {
  starting: 'The bot is starting',
  stopping: 'The bot is stopping',
  gateway: 'A shard is not connected to Discord’s gateway',
  full: 'The database’s disk is full',
  locked: 'The database is locked',
  readonly: 'The database is read-only',
  unreachable: 'The database is out of reach',
  cut: 'The connection to the database broke',
  slow: 'The database does not answer',
  other: 'The database refused a write; see the log',
};

function unready(cause: Cause): Verdict {
  return { ok: false, cause, reason: REASONS[cause] };
}

/** Says whether a move could be stored and shown just now. */
export class Readiness {
  private probe?: Promise<Verdict>;
  private lastCause?: Cause;

  async check(app: App | undefined): Promise<Verdict> {
    if (!app) return unready('starting');
    if (app.bot.isStopping) return unready('stopping');
    if (!app.bot.isConnected) return unready('gateway');
    // One write at a time, so that they do not pile up on a database that hangs.
    this.probe ??= this.tryWriting(app).finally(() => {
      this.probe = undefined;
    });
    return (await within(DATABASE_PATIENCE_MS, this.probe)) ?? unready('slow');
  }

  private async tryWriting({ db, log }: App): Promise<Verdict> {
    try {
      await probeWrite(db);
      this.lastCause = undefined;
      return { ok: true };
    } catch (error) {
      const cause = outageOf(error) ?? 'other';
      if (cause !== this.lastCause) log.error({ err: error }, 'No move can be stored');
      this.lastCause = cause;
      return unready(cause);
    }
  }
}
