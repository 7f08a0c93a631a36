import { interactablesAmong, isPresent, type PlacedInteractable } from '../../exploration/interactables.ts';
import { entry } from '../../kernel/campaign.ts';
import { drawDistinct } from '../../kernel/dice.ts';
import { isSet } from '../../kernel/flags.ts';
import type { Game } from '../../kernel/state.ts';

export function scatter({ campaign, state }: Game): void {
  for (const section of [campaign.roamers, campaign.caches]) {
    drawDistinct(
      state,
      Object.entries(section).map(([id, { rooms }]) => [`place:${id}`, rooms]),
    );
  }
}

export function roamerIn({ campaign, state }: Game, roomId: string): string | undefined {
  return Object.keys(campaign.roamers).find(
    (id) => state.draws[`place:${id}`] === roomId && !isSet(state, `slain:${id}`),
  );
}

/** Every room where a fight would start. */
export function roomsWithFights(game: Game): Set<string | undefined> {
  const { campaign, state } = game;
  const roamers = Object.keys(campaign.roamers).filter((id) => !isSet(state, `slain:${id}`));
  const gates = Object.keys(campaign.rooms).filter((id) => isGuarded(game, id));
  return new Set([...gates, ...roamers.map((id) => state.draws[`place:${id}`])]);
}

export function isGuarded({ campaign, state }: Game, roomId: string): boolean {
  return entry(campaign, 'rooms', roomId).gate !== undefined && !isSet(state, `passed:${roomId}`);
}

/** What can be looked at or tried in a room now: its own things and the caches that the seed put there. */
export function interactablesIn({ campaign, state }: Game, roomId: string): PlacedInteractable[] {
  const placed = Object.entries(campaign.caches)
    .filter(([id]) => state.draws[`place:${id}`] === roomId)
    .map(([id, thing]): PlacedInteractable => ({ id: `placed/${id}`, thing, usedFlag: `used:${id}` }))
    .filter((present) => isPresent(state, present));
  return [...interactablesAmong(state, roomId, entry(campaign, 'rooms', roomId).things), ...placed];
}
