import type { z } from 'zod';
import { checkArcade } from '../arcade/content/checks.ts';
import type { Campaign } from '../kernel/campaign.ts';
import type { Problem } from '../kernel/checks.ts';
import { borrow } from '../modes/dungeon/borrow.ts';
import { checkDungeon } from '../modes/dungeon/checks.ts';
import { MODES } from '../modes/index.ts';
import { checkReachability } from './reachability.ts';
import { checkReferences } from './references.ts';
import { campaignSchema } from './schema.ts';
import { ContentError, readSource, type Source, type SourceFile } from './sources.ts';

function describe(sources: Source[], { path, message, cell }: Problem): string {
  const [nearest] = sources
    .map((source) => ({ ...source, ...source.find(path) }))
    .sort((a, b) => b.depth - a.depth);
  const where = cell ? nearest?.locate(nearest.line, cell) : nearest?.line;
  return `${nearest?.name}:${where}: ${path.join('.')}: ${message}`;
}

function merge(sources: Source[]): Record<string, unknown> {
  const sections = new Map<string, Map<string, unknown>>();
  for (const source of sources) {
    for (const [name, entries] of Object.entries(source.data)) {
      const fail = (message: string, ...ids: string[]): ContentError =>
        new ContentError([describe([source], { path: [name, ...ids], message })]);
      if (typeof entries !== 'object' || Array.isArray(entries)) throw fail('expected "id: ..." entries');
      const section = sections.get(name) ?? new Map<string, unknown>();
      for (const [id, value] of Object.entries(entries ?? {})) {
        if (section.has(id)) throw fail('another file defines this too', id);
        section.set(id, value);
      }
      sections.set(name, section);
    }
  }
  return Object.fromEntries([...sections].map(([name, section]) => [name, Object.fromEntries(section)]));
}

function problemOf(issue: z.core.$ZodIssue): Problem {
  if (issue.code === 'unrecognized_keys') {
    return { path: [...issue.path, ...issue.keys.slice(0, 1)], message: 'there is no such key' };
  }
  if (issue.code === 'invalid_key')
    return { path: issue.path, message: issue.issues[0]?.message ?? issue.message };
  const isMissing = issue.code !== 'custom' && issue.input === undefined;
  return { path: issue.path, message: isMissing ? 'this is missing' : issue.message };
}

/** Turns a campaign's files into checked content, or throws a `ContentError`. */
export function parseCampaign(
  files: SourceFile[],
  findLender?: (id: string) => Campaign | undefined,
): Campaign {
  const sources = files.map(readSource);
  const refuse = (problems: Problem[]): ContentError =>
    new ContentError(problems.map((problem) => describe(sources, problem)));

  const parsed = campaignSchema.safeParse(merge(sources), { reportInput: true });
  if (!parsed.success) {
    // A misspelt key explains the missing one, so it goes first.
    const isMisspelt = ({ code }: z.core.$ZodIssue): number => Number(code === 'unrecognized_keys');
    throw refuse(parsed.error.issues.toSorted((a, b) => isMisspelt(b) - isMisspelt(a)).map(problemOf));
  }
  const { borrows, isDaily } = parsed.data.about;
  const lender = borrows ? findLender?.(borrows) : undefined;
  if (borrows && !lender)
    throw refuse([
      { path: ['about', 'borrows'], message: `there is no campaign "${borrows}" to borrow from` },
    ]);
  if (lender && !isDaily) throw refuse([{ path: ['about', 'borrows'], message: 'only a daily run borrows' }]);
  const campaign = lender ? borrow(parsed.data, lender) : parsed.data;
  // Each round relies on the one before it.
  for (const checks of [
    [checkReferences],
    Object.values(MODES).flatMap(({ check }) => check ?? []),
    [isDaily ? checkDungeon : checkReachability, checkArcade],
  ]) {
    const problems = checks.flatMap((check) => [...check(campaign)]);
    if (problems.length > 0) throw refuse(problems);
  }
  return campaign;
}
