import type { SlashCommandStringOption } from '@discordjs/builders';
import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import type { Campaign } from '../../game/kernel/campaign.ts';
import { wordsOf } from '../../game/words/normalise.ts';
import type { Catalog } from '../../runs/catalog.ts';
import type { Player, Run } from '../../runs/run.ts';
import { clipped } from '../../ui/components.ts';
import type { Context, Services } from '../feature.ts';

const MOST_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

export const NO_SUCH_CAMPAIGN = 'There is no campaign of that name. Pick one from the list as you type.';

function choiceOf({ about }: Campaign): { name: string; value: string } {
  return { name: clipped(about.title, MAX_CHOICE_LENGTH), value: about.id };
}

function matching(catalog: Catalog, typed: string): Campaign[] {
  const wanted = wordsOf(typed).join(' ');
  return catalog.listed.filter(({ about }) =>
    [about.id, about.title].some((name) => wordsOf(name).join(' ').includes(wanted)),
  );
}

/** A fixed list while Discord's limit allows one, and suggestions beyond that. */
export function campaignOption(option: SlashCommandStringOption, catalog: Catalog): SlashCommandStringOption {
  option.setName('campaign').setDescription('Which adventure; by default the one you last played');
  return catalog.listed.length > MOST_CHOICES
    ? option.setAutocomplete(true)
    : option.addChoices(catalog.listed.map(choiceOf));
}

export async function suggestCampaigns(
  { catalog }: Services,
  _player: Player,
  typed: string,
): Promise<ApplicationCommandOptionChoiceData[]> {
  return matching(catalog, typed).slice(0, MOST_CHOICES).map(choiceOf);
}

/** By its id, its title, or a part of either that fits no other. */
export function campaignNamed(catalog: Catalog, typed: string): Campaign | undefined {
  const matches = matching(catalog, typed);
  const isWhole = ({ about }: Campaign): boolean =>
    about.id === typed || `${wordsOf(about.title)}` === `${wordsOf(typed)}`;
  return matches.length === 1 ? matches[0] : matches.find(isWhole);
}

/** The player's last run among the campaigns that the option offers. */
export function lastListedRun({ catalog, player, runs }: Context): Promise<Run | undefined> {
  return runs.lastPlayed(player, ({ campaignId }) =>
    catalog.listed.some(({ about }) => about.id === campaignId),
  );
}
