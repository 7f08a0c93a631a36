import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { readJson } from '../db/json.ts';
import type { SourceFile } from '../game/content/sources.ts';
import type { Campaign } from '../game/kernel/campaign.ts';

// Parsing and checking the bundled campaigns takes half of a start's processor time, so the build keeps the result.

/** Beside the compiled code, so that it is never older than the parser and the source tree has none. */
const FILE = new URL('bundled-campaigns.json', import.meta.url);
const cacheSchema = z.object({ digest: z.string(), campaigns: z.custom<Campaign>().array() });

function digestOf(sources: SourceFile[][]): string {
  return hash('sha256', JSON.stringify(sources.map((files) => files.map(({ text }) => text))));
}

/** Nothing if a file has been edited since the build. */
export function readCached(sources: SourceFile[][]): Campaign[] | undefined {
  const cache = existsSync(FILE) ? readJson(cacheSchema, readFileSync(FILE, 'utf8')) : undefined;
  return cache?.digest === digestOf(sources) ? cache.campaigns : undefined;
}

export function writeCached(sources: SourceFile[][], campaigns: Campaign[]): void {
  writeFileSync(FILE, JSON.stringify({ digest: digestOf(sources), campaigns }));
}
