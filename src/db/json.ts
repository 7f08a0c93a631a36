import type { z } from 'zod';

/** Nothing for a column that is empty or damaged, so that one bad value never stops a loop over rows. */
export function readJson<Value>(schema: z.ZodType<Value>, stored: string | null): Value | undefined {
  if (stored === null) return undefined;
  try {
    return schema.parse(JSON.parse(stored));
  } catch {
    return undefined;
  }
}

export function writeJson(value: object | undefined): string | null {
  return value ? JSON.stringify(value) : null;
}
