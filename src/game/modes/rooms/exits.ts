import type { Doorway } from '../../exploration/directions.ts';
import { DIRECTIONS, type Direction } from '../../exploration/directions.ts';
import type { Exit } from '../../exploration/rooms.ts';
import { entry } from '../../kernel/campaign.ts';
import { holds } from '../../kernel/conditions.ts';
import { isSet } from '../../kernel/flags.ts';
import type { Game } from '../../kernel/state.ts';
import { isGuarded, roamerIn } from './contents.ts';

export interface Way {
  direction: Direction;
  exit: Exit;
  /** Why it cannot be taken yet. */
  shut?: string;
  /** The unsolved puzzle that bars it. */
  puzzle?: string;
}

export function isPastLastGate(game: Game, roomId: string): boolean {
  return entry(game.campaign, 'rooms', roomId).gate?.last === true && !isGuarded(game, roomId);
}

/** The exits that the player can see. A secret one is not among them until it opens. */
export function waysFrom(game: Game, roomId: string): Way[] {
  const { exits } = entry(game.campaign, 'rooms', roomId);
  const directions = isPastLastGate(game, roomId) ? (['forward'] as const) : DIRECTIONS;
  const ways: Way[] = [];
  for (const direction of directions) {
    const exit = exits[direction];
    if (!exit) continue;
    const barred = exit.puzzle && !isSet(game.state, `solved:${exit.puzzle}`);
    if (holds(game.state, exit.when))
      ways.push({ direction, exit, puzzle: barred ? exit.puzzle : undefined });
    else if (exit.shut) ways.push({ direction, exit, shut: exit.shut });
  }
  return ways;
}

export function doorwaysOf(game: Game, roomId: string): Doorway[] {
  return waysFrom(game, roomId).map(({ direction, shut, puzzle }) => ({
    direction,
    isShut: Boolean(shut ?? puzzle),
  }));
}

export function dangerIn(game: Game, roomId: string): 'guardian' | 'roamer' | undefined {
  if (isGuarded(game, roomId)) return 'guardian';
  return roamerIn(game, roomId) ? 'roamer' : undefined;
}
