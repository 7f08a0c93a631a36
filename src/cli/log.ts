import { type DestinationStream, destination, type Logger, pino } from 'pino';

const TOKEN_IN_ROUTE = /(\/(?:webhooks|interactions)\/\d+\/)[^/\s?]+/g;

/** Errors from Discord and the stores carry their request, tokens included, so only these fields are kept. */
function describeError(error: unknown): object {
  const { name, message, code, status, stack } = Object(error);
  const scrub = (text: unknown): string => String(text).replace(TOKEN_IN_ROUTE, '$1[token]');
  return { name, code, status, message: scrub(message ?? error), stack: stack && scrub(stack) };
}

/** Logs go to standard error, and leave standard output to what a person is meant to read. */
export function createLog(
  level: string,
  stream: DestinationStream = destination({ dest: 2, sync: true }),
): Logger {
  return pino({ level, base: null, serializers: { err: describeError } }, stream);
}
