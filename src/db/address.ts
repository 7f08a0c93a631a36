export const ADDRESS_RULE =
  'must be the path of a SQLite file or postgres://user:password@host/database, with any / ? # or @ in the password percent-encoded';

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//i.test(address);
}

export function isDatabaseAddress(address: string): boolean {
  // An @ after the host means that a password was cut short, and errors would quote its pieces.
  if (isPostgres(address)) return !/\/\/.*[/?#].*@/.test(address);
  // Other ways to name a database would otherwise become a file, with the password in its name.
  return !/:\/\/|^(postgres(ql)?|sqlite3?|file)(:|\/\/)|\bpassword=|:[^/\\]*@/i.test(address);
}

/** For messages. A PostgreSQL address holds a password, so none of it is repeated. */
export function nameOfDatabase(address: string): string {
  return isPostgres(address) ? 'the PostgreSQL database' : `the database ${address}`;
}
