import { type Campaign, entry } from '../kernel/campaign.ts';
import type { Problem, Reach } from '../kernel/checks.ts';
import type { Effect } from '../kernel/schema.ts';
import { startingMode } from '../kernel/start.ts';
import { MODES } from '../modes/index.ts';

function reachOf(campaign: Campaign): Reach {
  const modes = Object.values(MODES);
  const found = new Set<string>();
  const has = (kind: string | undefined, id: string): boolean => found.has(`${kind}/${id}`);
  const add = (ids: Record<string, string | string[] | undefined>): void => {
    for (const [kind, some = []] of Object.entries(ids))
      for (const id of [some].flat()) found.add(`${kind}/${id}`);
  };
  const reach: Reach = {
    has,
    add,
    open: ({ mode, id }) => add({ [`${MODES[mode]?.opens}`]: id }),
    allows: ({ has: held = [], flag = [], anyFlag, seen = [], solved = [] } = {}) =>
      held.every((id) => has('items', id)) &&
      flag.every((id) => has('flags', id)) &&
      (anyFlag?.some((id) => has('flags', id)) ?? true) &&
      seen.every((id) => modes.some(({ starts }) => has(starts, id))) &&
      solved.every((id) => has('puzzles', id)),
    apply(effects: Effect[]): void {
      for (const { give, flag, note, when } of effects)
        if (reach.allows(when)) add({ items: give, flags: flag, notes: note });
    },
    entries: (section) =>
      Object.keys(campaign[section])
        .filter((id) => has(section, id))
        .map((id) => entry(campaign, section, id)),
  };
  const { start, hero } = campaign.about;
  add({ [`${startingMode(MODES, campaign).starts}`]: start, items: Object.keys(hero.items) });
  for (let known = 0; known < found.size; ) {
    known = found.size;
    for (const mode of modes) mode.reach?.(reach, campaign);
  }
  return reach;
}

export function* checkReachability(campaign: Campaign): Generator<Problem> {
  const reach = reachOf(campaign);
  const message = 'no player can ever reach this';
  for (const section of [
    ...Object.values(MODES).flatMap(({ mustReach = [] }) => mustReach),
    'items' as const,
  ]) {
    for (const id of Object.keys(campaign[section])) {
      if (!reach.has(section, id)) yield { path: [section, id], message };
    }
  }
  for (const [id, { options, text }] of Object.entries(campaign.dialogues)) {
    for (const [index, { when }] of text.entries()) {
      if (!reach.allows(when)) yield { path: ['dialogues', id, 'text', index], message };
    }
    for (const [optionId, { when }] of Object.entries(options)) {
      if (!reach.allows(when)) yield { path: ['dialogues', id, 'options', optionId], message };
    }
  }
}
