import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Failure, messageOf } from './failure.ts';

const require = createRequire(import.meta.url);

/** The same from the source, the build and an installed package. */
export const PACKAGE_FOLDER: string = dirname(require.resolve('gatebound/package.json'));
export const VERSION: string = require('gatebound/package.json').version;

export function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    const isEncoding = (cause as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    const reason = isEncoding ? 'it is in another encoding; save it as UTF-8' : messageOf(cause);
    throw new Failure(`Cannot read ${path}: ${reason}`, { cause });
  }
}
