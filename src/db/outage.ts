/** Why a database that is in good order cannot serve. `cut` alone leaves open whether a commit arrived. */
export type Outage = 'full' | 'locked' | 'readonly' | 'unreachable' | 'cut';

/** SQLite's codes, PostgreSQL's, the system's, and the words of pg, whose own errors have no code. */
const SIGNS: [Outage, RegExp][] = [
  // A quota or a file size limit reaches SQLite as a failed write.
  ['full', /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)$/],
  ['locked', /^(SQLITE_(BUSY|LOCKED)\w*|55P03|57014|40P01)$/],
  ['readonly', /^(SQLITE_READONLY\w*|25006)$/],
  ['unreachable', /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|57P03|53300)$/],
  [
    'unreachable',
    /^(timeout exceeded when trying to connect|Connection terminated due to connection timeout)/,
  ],
  ['cut', /^(ECONNRESET|EPIPE|ETIMEDOUT|57P0[12]|08\w{3})$/],
  ['cut', /^(Connection terminated|Query read timeout|Client has encountered a connection error)/],
];

/** Nothing for an error that waiting would not mend. */
export function outageOf(error: unknown): Outage | undefined {
  const { code, message } = Object(error);
  return SIGNS.find(([, sign]) => sign.test(String(code ?? message)))?.[0];
}
