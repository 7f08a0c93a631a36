import type { Command } from './feature.ts';
import { slotCommand } from './saves/index.ts';

export const save: Command = slotCommand('save', 'Keep your game in a slot, to go back to later');
