import type { SlashCommandBuilder } from '@discordjs/builders';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { PLAY_STYLES, type PlayStyle } from '../game/kernel/state.ts';
import { pickerScreen } from '../screens/notes.ts';
import type { Catalog } from '../sessions/catalog.ts';
import type { Action, NewGame } from '../sessions/visit.ts';
import { playRefusal, sparedBattle } from './access.ts';
import { type Command, type Context, campaignOption, type Definition, type Options } from './command.ts';
import { type Placement, refuse, turnAway, visitRun } from './visits.ts';

const STYLE_NAMES: Record<PlayStyle, string> = {
  classic: 'classic: a clock on every battle turn, ranked',
  relaxed: 'relaxed: the same battles with no clock',
  story: 'story: Attack wins every battle',
};

export async function startOrResume(
  context: Context,
  campaign: Campaign,
  { style, seed, party }: NewGame & { party?: boolean },
  placement: Placement,
): Promise<void> {
  const { lobby, player, responder, settings } = context;
  const refusal = playRefusal(context, campaign);
  if (refusal) return turnAway(context, campaign, refusal);
  const placed = (isPrivate: boolean): Placement => {
    responder.expectsPrivate = isPrivate;
    return 'over' in placement ? placement : { private: isPrivate };
  };
  if (party) {
    const run = await lobby.enterParty(player, campaign, { style, seed });
    return visitRun(context, run.id, { type: 'look' }, placed(false));
  }
  const { run, isNew } = await lobby.enter(player, campaign, { style, seed });
  const asked = 'over' in placement ? undefined : placement.private;
  const resumes = isNew || (style === undefined && seed === undefined);
  const action: Action = resumes ? { type: 'look' } : { type: 'new', style, seed };
  return visitRun(
    context,
    run.id,
    action,
    placed(asked ?? (settings.privateByDefault || run.presence.private)),
  );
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
      )
      .addBooleanOption((option) =>
        option.setName('party').setDescription('Play together: up to eight people steer by vote'),
      );
  },

  async run(context: Context, options: Options): Promise<void> {
    const { catalog, lobby, player, responder, settings } = context;
    const wanted = {
      style: PLAY_STYLES.find((style) => style === options.getString('mode')),
      seed: options.getInteger('seed') ?? undefined,
      private: options.getBoolean('private') ?? undefined,
      party: options.getBoolean('party') ?? undefined,
    };
    if (wanted.party && (wanted.private || !responder.interaction.inGuild())) {
      return refuse(
        context,
        'A party needs a message that others can see: start it in a server, and not privately.',
      );
    }
    const offered = catalog.all.filter(({ about }) => !settings.campaignsOff.includes(about.id));
    const last = await lobby.lastCampaign(player);
    const campaign =
      catalog.find(options.getString('campaign')) ??
      catalog.find((await sparedBattle(context))?.campaignId) ??
      offered.find((open) => open === last || offered.length === 1);
    if (campaign) return startOrResume(context, campaign, wanted, { private: wanted.private });
    if (offered.length === 0) return refuse(context, 'Every campaign is switched off in this server.');
    const isPrivate = !wanted.party && (wanted.private ?? settings.privateByDefault);
    return responder.post(pickerScreen(offered, { ...wanted, askerId: player.userId }), isPrivate);
  },
};
