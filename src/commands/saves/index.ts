import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import type { Player } from '../../runs/request.ts';
import type { Command, Services } from '../feature.ts';
import { playLastRun } from '../play/open-game.ts';
import { SLOT_NUMBERS } from './plans.ts';
import { slotSummary } from './screen.ts';

/** Suggestions are plain text, so they cannot show the time in the reader's own zone. */
function utcText(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

async function suggest(
  { lobby }: Services,
  player: Player,
  typed: string,
): Promise<ApplicationCommandOptionChoiceData[]> {
  const slots = await lobby.slots(player);
  return SLOT_NUMBERS.filter((value) => `${value}`.startsWith(typed.trim())).map((value) => ({
    name: slotSummary(slots, value, utcText),
    value,
  }));
}

export function slotCommand(type: 'save' | 'load', description: string): Command {
  return {
    name: type,
    define: (builder) =>
      builder
        .setDescription(description)
        .addIntegerOption((option) =>
          option
            .setName('slot')
            .setDescription('Which slot; 1 by default')
            .setMinValue(1)
            .setMaxValue(SLOT_NUMBERS.length)
            .setAutocomplete(true),
        ),
    run: (context, options) => playLastRun(context, { type, slot: options.getInteger('slot') ?? 1 }),
    suggest,
  };
}
