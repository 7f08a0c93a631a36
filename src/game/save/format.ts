import { z } from 'zod';
import { modeOf } from '../kernel/mode.ts';
import { type GameState, stateSchema } from '../kernel/state.ts';
import { MODES } from '../modes/index.ts';

type Upgrade = (state: unknown) => unknown;

/** Entry `n` turns format `n + 1` into the next. Add one whenever the state changes shape; never edit one. */
const UPGRADES: Upgrade[] = [];

export const SAVE_FORMAT = UPGRADES.length + 1;

const modeKeys: Record<never, never> = Object.assign({}, ...Object.values(MODES).map((m) => m.stateKeys));
const fullState = stateSchema.extend(modeKeys);
const envelope = z.object({ format: z.int().positive(), state: z.unknown() });

/** The message is fit to show to the player. */
export class UnreadableSave extends Error {}

/** A stored key never changes with a name in the code, so that overlapping releases read each other's saves. */
function withStoredKeys(state: GameState): object {
  return Object.assign({}, state, { attemptCosts: undefined, toll: state.attemptCosts });
}

function withCodeKeys(stored: unknown): object {
  const { toll, ...state } = Object(stored);
  return { ...state, attemptCosts: toll };
}

export function encodeSave(state: GameState): string {
  return JSON.stringify({ format: SAVE_FORMAT, state: withStoredKeys(state) });
}

export function decodeSave(saved: string): GameState {
  try {
    const { format, state } = envelope.parse(JSON.parse(saved));
    if (format > SAVE_FORMAT) throw new UnreadableSave('It was saved by a newer release of Gatebound.');
    const current = fullState.parse(
      withCodeKeys(UPGRADES.slice(format - 1).reduce((old, upgrade) => upgrade(old), state)),
    );
    return {
      ...current,
      frames: current.frames.map((frame) => modeOf(MODES, frame).frameSchema.parse(frame)),
    };
  } catch (cause) {
    throw cause instanceof UnreadableSave ? cause : new UnreadableSave('Its data is damaged.', { cause });
  }
}
