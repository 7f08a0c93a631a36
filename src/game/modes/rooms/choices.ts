import type { Direction } from '../../campaign/schema/rooms.ts';
import { dropChoices, potionChoices, takeChoices } from '../../kernel/bag.ts';
import type { Choice } from '../../kernel/choice.ts';
import { isSet } from '../../kernel/flags.ts';
import { allOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import { thingsIn } from './contents.ts';
import { dangerIn, isPastLastGate, type Way, waysFrom } from './exits.ts';
import { travelChoices } from './travel.ts';

export const PAD: Record<Direction, { label: string; icon: string; words: string[] }> = {
  left: { label: 'Left', icon: '⬅️', words: ['l', 'w', 'west', 'turn left'] },
  forward: { label: 'Forward', icon: '⬆️', words: ['f', 'n', 'north', 'forwards', 'ahead', 'straight', 'up'] },
  back: { label: 'Back', icon: '⬇️', words: ['b', 's', 'south', 'backward', 'backwards', 'down'] },
  right: { label: 'Right', icon: '➡️', words: ['r', 'e', 'east', 'turn right'] },
};

/** A message holds only so many buttons. The rest of a crowded floor can still be typed. */
const MAX_TAKE_BUTTONS = 6;

function wayEmphasis(game: Game, way: Way): Choice['emphasis'] {
  if (dangerIn(game, way.exit.to)) return 'danger';
  return isSet(game.state, `seen:${way.exit.to}`) ? undefined : 'main';
}

function padChoices(game: Game, roomId: string): Choice[] {
  const ways = waysFrom(game, roomId);
  const open = allOf(ways.filter(({ shut }) => !shut).map(({ direction }) => direction));
  return Object.entries(PAD).map(([direction, key]) => {
    const way = ways.find((candidate) => candidate.direction === direction);
    return {
      ...key,
      id: `go:${direction}`,
      group: 'pad',
      emphasis: way && !way.shut ? wayEmphasis(game, way) : undefined,
      barred: way ? way.shut : `There is no way ${direction} from here. You can go ${open}.`,
    };
  });
}

function thingChoices(game: Game, roomId: string): Choice[] {
  return thingsIn(game, roomId).map(({ id, thing, usedFlag }) => {
    const noun = thing.label.split(' ').slice(1).join(' ');
    return {
      id: `use:${id}`,
      label: thing.label,
      words: noun ? [`examine ${noun}`, `use ${noun}`] : [],
      group: 'room',
      emphasis: thing.puzzle || !isSet(game.state, usedFlag) ? 'main' : undefined,
    };
  });
}

export function roomChoices(game: Game, roomId: string): Choice[] {
  if (isPastLastGate(game, roomId)) return padChoices(game, roomId);
  const takes = takeChoices(game, 'room').map((choice, index) =>
    index < MAX_TAKE_BUTTONS ? choice : { ...choice, group: 'unlisted' },
  );
  return [
    ...takes,
    ...thingChoices(game, roomId),
    ...padChoices(game, roomId),
    ...potionChoices(game, 'bag'),
    ...dropChoices(game),
    ...travelChoices(game, roomId),
  ];
}
