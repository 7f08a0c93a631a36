import type { Thing } from '../content/schema/rooms.ts';
import type { Choice } from './choice.ts';
import { holds } from './conditions.ts';
import { applyEffects } from './effects.ts';
import { type Flag, firstTime, isSet } from './flags.ts';
import { moveTo, openFrame } from './frames.ts';
import type { Turn } from './mode.ts';
import { narrate } from './prose.ts';
import type { GameState } from './state.ts';

/** Something in a place that can be looked at or tried. */
export interface PresentThing {
  id: string;
  thing: Thing & { sight?: string };
  usedFlag: Flag;
}

export function isPresent(state: GameState, { thing, usedFlag }: PresentThing): boolean {
  const isSpent =
    (thing.once && isSet(state, usedFlag)) || (thing.puzzle && isSet(state, `solved:${thing.puzzle}`));
  return !isSpent && holds(state, thing.when);
}

export function thingsAmong(
  state: GameState,
  placeId: string,
  things: Record<string, Thing>,
): PresentThing[] {
  return Object.entries(things)
    .map(([id, thing]): PresentThing => ({ id, thing, usedFlag: `used:${placeId}/${id}` }))
    .filter((present) => isPresent(state, present));
}

export function thingChoice(state: GameState, { id, thing, usedFlag }: PresentThing): Choice {
  const noun = thing.label.split(' ').slice(1).join(' ');
  return {
    id: `use:${id}`,
    label: thing.label,
    words: noun ? [`examine ${noun}`, `use ${noun}`] : [],
    group: 'here',
    emphasis: thing.puzzle || !isSet(state, usedFlag) ? 'main' : undefined,
  };
}

export function useThing(turn: Turn, among: PresentThing[], thingId: string): void {
  const { thing, usedFlag } = among.find(({ id }) => id === thingId) as PresentThing;
  const isFirstUse = firstTime(turn.state, usedFlag);
  narrate(turn, isFirstUse ? thing.text : (thing.again ?? thing.text));
  if (isFirstUse) applyEffects(turn, thing.first);
  if (thing.talk) openFrame(turn, { mode: 'dialogue', id: thing.talk });
  else if (thing.puzzle) openFrame(turn, { mode: 'riddle', id: thing.puzzle });
  else if (thing.shop) openFrame(turn, { mode: 'shop', id: thing.shop });
  else if (thing.goTo) moveTo(turn, { mode: 'grid', id: thing.goTo });
}
