import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import { completions } from '../../game/words/completions.ts';
import type { Player } from '../../runs/request.ts';
import type { Command, Services } from '../feature.ts';
import { playLastRun } from '../play/open-game.ts';

const MAX_SUGGESTIONS = 25;
const MAX_SUGGESTION_LENGTH = 100;

async function suggest(
  { lobby }: Services,
  player: Player,
  typed: string,
): Promise<ApplicationCommandOptionChoiceData[]> {
  if (typed.length > MAX_SUGGESTION_LENGTH) return [];
  return completions(lobby.choicesIn(await lobby.lastPlayed(player)), typed)
    .slice(0, MAX_SUGGESTIONS)
    .map((text) => ({ name: text, value: text }));
}

export const doCommand: Command = {
  name: 'do',
  define: (builder) =>
    builder
      .setDescription('Type a move or an answer instead of pressing a button')
      .addStringOption((option) =>
        option
          .setName('text')
          .setDescription('Such as: forward, take potion, kick')
          .setRequired(true)
          .setAutocomplete(true),
      ),
  run: (context, options) => playLastRun(context, { type: 'type', text: options.getString('text', true) }),
  suggest,
};
