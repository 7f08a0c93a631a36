import { type DestinationStream, destination, type LogFn, type Logger, pino } from 'pino';
import { type Outage, outageOf } from '../db/outage.ts';

const TOKEN_IN_ROUTE = /(\/(?:webhooks|interactions)\/\d+\/)[^/\s?]+/g;
const OUTAGE_QUIET_MS = 60_000;
/** A connection that fails may as well be Discord's or Redis's. */
const DATABASE_ALONE: Outage[] = ['full', 'locked', 'readonly'];

/** Errors from Discord and the stores carry their request, tokens included, so only these fields are kept. */
function describeError(error: unknown): object {
  const { name, message, code, status, stack } = Object(error);
  const scrub = (text: unknown): string => String(text).replace(TOKEN_IN_ROUTE, '$1[token]');
  // Where in the code an outage was met says nothing about it.
  const trace = stack && !outageOf(error) ? scrub(stack) : undefined;
  return { name, code, status, message: scrub(message ?? error), stack: trace };
}

/** An outage fails every click and every sweep alike. It is named once a minute, with a count. */
function quietOutages(): (this: Logger, line: Parameters<LogFn>, write: LogFn, level: number) => void {
  const written = new Map<string, { at: number; skipped: number }>();
  return function (line, write, level): void {
    const [facts, message] = line;
    const outage = outageOf(Object(facts).err);
    if (outage) {
      // The warning that clocks wait is news of its own, beside the error.
      const key = `${outage} ${DATABASE_ALONE.includes(outage) ? level : message}`;
      const last = written.get(key);
      if (last && Date.now() - last.at < OUTAGE_QUIET_MS) {
        last.skipped += 1;
        return;
      }
      written.set(key, { at: Date.now(), skipped: 0 });
      line[0] = { ...Object(facts), cause: outage, skipped: last?.skipped };
    }
    write.apply(this, line);
  };
}

/** The log may be a file on the disk that is full, and that must not end the process. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true }).on('error', () => undefined);
}

/** Logs go to standard error, and leave standard output to what a person is meant to read. */
export function createLog(level: string, stream: DestinationStream = standardError()): Logger {
  const hooks = { logMethod: quietOutages() };
  return pino({ level, base: null, hooks, serializers: { err: describeError } }, stream);
}
