import { parseLog } from '../../game/arcade/log.ts';
import type { ArcadeState } from '../../game/arcade/state.ts';
import type { ArcadeSession } from './session/arcade-session.ts';

/** For tests and benchmarks. It gives no power that a keyboard lacks, since the server replays every log. */
export interface Automation {
  /** Feeds a log's keys to the open level, or to the next one, in place of the player's. */
  playLog(log: string, speed?: number): void;
  state(): ArcadeState | undefined;
}

export function automationOf(arcade: ArcadeSession): Automation {
  return {
    playLog(log, speed = 1): void {
      const keys = parseLog(log)?.keys;
      if (!keys) throw new Error('That is not an input log.');
      arcade.services.controls.playback = { keys, speed };
    },
    state: () => arcade.attempt?.state,
  };
}
