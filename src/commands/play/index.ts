import type { Feature } from '../feature.ts';
import { playCommand } from './command.ts';
import { exportRuns } from './export.ts';
import { planSwitch, pressStart } from './open-game.ts';
import { soloBoard, soloKind, tacticalSoloBoard } from './solo.ts';

export const playFeature: Feature = {
  commands: [playCommand],
  buttons: { start: pressStart },
  actions: { switch: { plan: planSwitch } },
  kinds: [soloKind],
  boards: [soloBoard, tacticalSoloBoard],
  data: {
    byUser: { runs: 'owner_id', players: 'user_id' },
    byServer: ['runs', 'players'],
    export: exportRuns,
  },
};
