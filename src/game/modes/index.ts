import type { Modes } from '../kernel/mode.ts';
import { battleMode } from './battle/mode.ts';
import { defeatMode } from './defeat/mode.ts';
import { dialogueMode } from './dialogue/mode.ts';
import { descentMode } from './dungeon/mode.ts';
import { journalMode } from './journal/mode.ts';
import { gridMode } from './overworld/mode.ts';
import { stageMode } from './platformer/mode.ts';
import { riddleMode } from './riddle/mode.ts';
import { roomsMode } from './rooms/mode.ts';
import { shopMode } from './shop/mode.ts';

/** Saves hold these names, and a seed's draws follow this order. */
export const MODES: Modes = {
  rooms: roomsMode,
  battle: battleMode,
  riddle: riddleMode,
  dialogue: dialogueMode,
  defeat: defeatMode,
  grid: gridMode,
  shop: shopMode,
  journal: journalMode,
  stage: stageMode,
  descent: descentMode,
};
