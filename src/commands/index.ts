import type { Command } from './command.ts';
import { daily } from './daily.ts';
import { doCommand } from './do.ts';
import { help } from './help.ts';
import { inventory } from './inventory.ts';
import { leaderboard } from './leaderboard.ts';
import { load } from './load.ts';
import { map } from './map.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { profile } from './profile.ts';
import { save } from './save.ts';
import { settings } from './settings.ts';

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
