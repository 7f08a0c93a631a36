import { ARROWS } from '../../exploration/directions.ts';
import { interactChoice } from '../../exploration/interactables.ts';
import { bagChoices, takeChoices } from '../../inventory/choices.ts';
import type { Choice } from '../../kernel/choice.ts';
import { isSet } from '../../kernel/flags.ts';
import { allOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import { interactablesIn } from './contents.ts';
import { dangerIn, isPastLastGate, type Way, waysFrom } from './exits.ts';

const MAX_TAKE_BUTTONS = 6;

function wayEmphasis(game: Game, way: Way): Choice['emphasis'] {
  if (dangerIn(game, way.exit.to)) return 'danger';
  return isSet(game.state, `seen:${way.exit.to}`) ? undefined : 'main';
}

function padChoices(game: Game, roomId: string): Choice[] {
  const ways = waysFrom(game, roomId);
  const open = allOf(ways.filter(({ shut }) => !shut).map(({ direction }) => direction));
  return Object.entries(ARROWS).map(([direction, key]) => {
    const way = ways.find((candidate) => candidate.direction === direction);
    return {
      id: `go:${direction}`,
      ...key,
      group: 'pad',
      emphasis: way && !way.shut ? wayEmphasis(game, way) : undefined,
      barred: way ? way.shut : `There is no way ${direction} from here. You can go ${open}.`,
    };
  });
}

export function roomChoices(game: Game, roomId: string): Choice[] {
  if (isPastLastGate(game, roomId)) return padChoices(game, roomId);
  return [
    ...takeChoices(game, MAX_TAKE_BUTTONS),
    ...interactablesIn(game, roomId).map((present) => interactChoice(game.state, present)),
    ...padChoices(game, roomId),
    ...bagChoices(game),
  ];
}
