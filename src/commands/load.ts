import type { Command } from './command.ts';
import { slotCommand } from './slot-command.ts';

export const load: Command = slotCommand('load', 'Go back to a saved slot');
