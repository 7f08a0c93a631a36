import type { z } from 'zod';

/** One broken rule, and where in the body it is. */
export type Fault = { path: PropertyKey[]; code: string; message: string };

export function faultsOf(error: z.ZodError): Fault[] {
  return error.issues.map(({ path, code, message }) => ({ path, code: code.toUpperCase(), message }));
}

export function describeFault({ path, message }: Fault): string {
  return path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message;
}

export function repeated<Value>(values: readonly Value[]): Value[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}

export function totalLength(texts: readonly (string | null | undefined)[]): number {
  return texts.reduce((total, text) => total + (text?.length ?? 0), 0);
}
