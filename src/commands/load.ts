import type { Command } from './feature.ts';
import { slotCommand } from './saves/index.ts';

export const load: Command = slotCommand('load', 'Go back to a saved slot');
