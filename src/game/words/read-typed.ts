import type { Campaign } from '../campaign/schema/campaign.ts';
import { choices, step } from '../engine.ts';
import type { Input, Refusal } from '../kernel/choice.ts';
import type { GameEvent } from '../kernel/events.ts';
import type { GameState } from '../kernel/state.ts';
import { interpret, type Shortcut } from './interpret.ts';
import { menuShortcutFor } from './menu-words.ts';

export type Typed =
  | { shortcut: Shortcut; slot?: number }
  | { refusal: Refusal }
  /** Markdown to show. It costs no turn. */
  | { description: string }
  /** `step` accepts each input in order. `stopped` says where and why a longer line stopped. */
  | { inputs: Input[]; stopped?: Refusal };

/** Works out what a typed line asks of this game. `events` are those of the last turn. */
export function readTyped(
  campaign: Campaign,
  state: GameState,
  text: string,
  _events: GameEvent[] = [],
): Typed {
  const meaning = interpret(choices(campaign, state), text);
  if ('shortcut' in meaning) return meaning;
  const result = 'input' in meaning ? step(campaign, state, meaning.input) : meaning;
  if (!('refusal' in result)) return { inputs: 'input' in meaning ? [meaning.input] : [] };
  const shortcut = menuShortcutFor(text);
  return shortcut ? { shortcut } : result;
}
