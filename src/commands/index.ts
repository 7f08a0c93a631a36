import { daily } from './daily/index.ts';
import type { Command } from './feature.ts';
import { help } from './help/index.ts';
import { inventory } from './inventory/index.ts';
import { leaderboard } from './leaderboard/index.ts';
import { load } from './load.ts';
import { map } from './map/index.ts';
import { doCommand } from './moves/index.ts';
import { play } from './play/command.ts';
import { privacy } from './privacy/index.ts';
import { profile } from './profile/index.ts';
import { save } from './save.ts';
import { settings } from './settings/index.ts';

export const COMMANDS: Command[] = [
  play,
  daily,
  doCommand,
  save,
  load,
  leaderboard,
  inventory,
  map,
  profile,
  privacy,
  settings,
  help,
];
