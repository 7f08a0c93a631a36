import type { Command } from './command.ts';
import { slotCommand } from './slot-command.ts';

export const save: Command = slotCommand('save', 'Keep your game in a slot, to go back to later');
