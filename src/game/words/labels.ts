import type { Campaign } from '../kernel/campaign.ts';
import type { Path, Problem } from '../kernel/checks.ts';
import { phraseOf } from './phrases.ts';

const MAX_THINGS = 4;

/** Labels are also what players type, so those on one screen must differ in their words. */
export function* checkLabels(
  path: Path,
  labels: string[],
  most = Number.POSITIVE_INFINITY,
): Generator<Problem> {
  if (labels.length > most) yield { path, message: `at most ${most} fit on a screen` };
  const phrases = new Set<string>();
  for (const label of labels) {
    const phrase = phraseOf(label);
    if (phrase === '') yield { path, message: `"${label}" has no word to type` };
    else if (phrases.has(phrase)) yield { path, message: `"${label}" is typed the same as another here` };
    phrases.add(phrase);
  }
}

/** Those with conditions may share a label, to stand in for one another. */
export function labelsOf(entries: Record<string, { label: string; when?: object }>): string[] {
  return Object.values(entries).map(({ label, when }, index) => (when ? `${label} ${index}` : label));
}

export function* checkInteractables(campaign: Campaign, section: 'rooms' | 'places'): Generator<Problem> {
  for (const [id, { things }] of Object.entries<Campaign[typeof section][string]>(campaign[section]))
    yield* checkLabels([section, id, 'things'], labelsOf(things), MAX_THINGS);
}
