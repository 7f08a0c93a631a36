import type { SlashCommandBuilder } from '@discordjs/builders';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { PLAY_STYLES, type PlayStyle } from '../game/kernel/state.ts';
import { pickerScreen } from '../screens/notes.ts';
import type { Catalog } from '../sessions/catalog.ts';
import type { Action, NewGame } from '../sessions/visit.ts';
import { type Command, type Context, campaignOption, type Definition, type Options } from './command.ts';
import { type Placement, visitRun } from './visits.ts';

const STYLE_NAMES: Record<PlayStyle, string> = {
  classic: 'classic: a clock on every battle turn, ranked',
  relaxed: 'relaxed: the same battles with no clock',
  story: 'story: Attack wins every battle',
};

export async function startOrResume(
  context: Context,
  campaign: Campaign,
  { style, seed }: NewGame,
  placement: Placement,
): Promise<void> {
  const { run, isNew } = await context.lobby.enter(context.player, campaign, { style, seed });
  context.responder.expectsPrivate =
    ('private' in placement ? placement.private : undefined) ?? run.presence.private;
  const resumes = isNew || (style === undefined && seed === undefined);
  const action: Action = resumes ? { type: 'look' } : { type: 'new', style, seed };
  await visitRun(context, run.id, action, placement);
}

export const play: Command = {
  name: 'play',

  define(builder: SlashCommandBuilder, catalog: Catalog): { toJSON(): Definition } {
    return builder
      .setDescription('Start your adventure, or pick it up where you left it')
      .addStringOption((option) => campaignOption(option, catalog))
      .addStringOption((option) =>
        option
          .setName('mode')
          .setDescription('Start a new game in this mode')
          .addChoices(PLAY_STYLES.map((value) => ({ name: STYLE_NAMES[value], value }))),
      )
      .addBooleanOption((option) => option.setName('private').setDescription('Show the game to you alone'))
      .addIntegerOption((option) =>
        option
          .setName('seed')
          .setDescription('Start an unranked game that is the same for all who use this number'),
      );
  },

  async run(context: Context, options: Options): Promise<void> {
    const { catalog, lobby, player, responder } = context;
    const wanted = {
      style: PLAY_STYLES.find((style) => style === options.getString('mode')),
      seed: options.getInteger('seed') ?? undefined,
      private: options.getBoolean('private') ?? undefined,
    };
    const campaign = catalog.find(options.getString('campaign')) ?? (await lobby.lastCampaign(player));
    if (campaign || catalog.all.length === 1) {
      return startOrResume(context, campaign ?? catalog.lead, wanted, { private: wanted.private });
    }
    return responder.post(
      pickerScreen(catalog.all, { ...wanted, askerId: player.userId }),
      wanted.private ?? false,
    );
  },
};
