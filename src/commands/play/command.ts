import type { SlashCommandBuilder } from '@discordjs/builders';
import { PLAY_STYLES, type PlayStyle } from '../../game/kernel/state.ts';
import type { Catalog } from '../../runs/catalog.ts';
import type { StartRequest } from '../../runs/request.ts';
import type { Command, Context, Definition, Options } from '../feature.ts';
import { refuse } from '../play-turn.ts';
import { sparedBattle } from '../settings/access.ts';
import { campaignNamed, campaignOption, NO_SUCH_CAMPAIGN, suggestCampaigns } from './campaign-option.ts';
import { openGame } from './open-game.ts';
import { pickerScreen } from './picker.ts';

type Wishes = Omit<StartRequest, 'campaignId'>;

const STYLE_NAMES: Record<PlayStyle, string> = {
  classic: 'classic: a clock on every battle turn, ranked',
  relaxed: 'relaxed: the same battles with no clock',
  story: 'story: Attack wins every battle',
};

/** With no campaign named, the game that the player was last in: a party too, unless the options rule one out. */
async function gameToResume(context: Context, wishes: Wishes): Promise<StartRequest | undefined> {
  const { lobby, player, settings } = context;
  const lastParty = wishes.party && (await lobby.lastPlayed(player, ({ kind }) => kind === 'party'));
  const last = lastParty || (await lobby.lastPlayed(player, ({ kind }) => kind !== 'daily'));
  const run =
    (await sparedBattle(context)) ??
    (settings.campaignsOff.includes(last?.campaignId ?? '') ? undefined : last);
  const isPlain = wishes.style === undefined && wishes.seed === undefined && !wishes.private;
  return (
    run && { ...wishes, campaignId: run.campaignId, party: wishes.party ?? (isPlain && run.kind === 'party') }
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
    const { catalog, player, responder, settings } = context;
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
    const name = options.getString('campaign');
    if (name !== null) {
      const campaignId = campaignNamed(catalog, name)?.about.id;
      return campaignId ? openGame(context, { ...wanted, campaignId }) : refuse(context, NO_SUCH_CAMPAIGN);
    }
    const resumed = await gameToResume(context, wanted);
    if (resumed) return openGame(context, resumed);
    const offered = catalog.all.filter(({ about }) => !settings.campaignsOff.includes(about.id));
    const [only, second] = offered;
    if (only && !second) return openGame(context, { ...wanted, campaignId: only.about.id });
    if (offered.length === 0) return refuse(context, 'Every campaign is switched off in this server.');
    const isPrivate = !wanted.party && (wanted.private ?? settings.privateByDefault);
    return responder.post(pickerScreen(offered, { ...wanted, askerId: player.userId }), isPrivate);
  },

  suggest: suggestCampaigns,
};
