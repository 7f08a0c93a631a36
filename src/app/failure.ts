/** A cause that the host can mend. It is printed as one line, with no stack. */
export class Failure extends Error {}

export function messageOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
}

/** Turns whatever goes wrong in one part of starting up into a line that names that part. */
export async function during<Result>(what: string, job: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await job();
  } catch (cause) {
    throw cause instanceof Failure ? cause : new Failure(`${what}: ${messageOf(cause)}`, { cause });
  }
}
