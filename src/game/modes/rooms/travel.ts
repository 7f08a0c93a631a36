import { entry } from '../../kernel/campaign.ts';
import type { Choice } from '../../kernel/choice.ts';
import { flagged } from '../../kernel/flags.ts';
import type { Game } from '../../kernel/state.ts';
import { roomsWithFights } from './contents.ts';
import { isPastLastGate, waysFrom } from './exits.ts';

export function seenRooms({ state }: Game): Set<string> {
  return new Set(flagged(state, 'seen'));
}

/** Every known room that can be reached with no fight or puzzle on the way, the nearest first. */
export function travelChoices(game: Game, from: string): Choice[] {
  if (isPastLastGate(game, from)) return [];
  const seen = seenRooms(game);
  const haunted = roomsWithFights(game);
  const reached = new Set([from]);
  const choices: Choice[] = [];
  for (const roomId of reached) {
    const ways = waysFrom(game, roomId);
    for (const { exit, shut, puzzle } of ways) {
      if (!shut && !puzzle && seen.has(exit.to) && !haunted.has(exit.to)) reached.add(exit.to);
    }
    if (roomId === from) continue;
    const { name, number } = entry(game.campaign, 'rooms', roomId);
    const hasMore = ways.some(({ exit }) => !seen.has(exit.to));
    choices.push({
      id: `travel:${roomId}`,
      label: `Travel to ${name}`,
      words: [`go to ${name}`, `room ${number}`],
      group: 'map',
      detail: `Room ${number}${hasMore ? ' · an exit not yet taken' : ''}`,
    });
  }
  return choices;
}
