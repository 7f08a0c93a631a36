import { type ChannelType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { Screen } from '../screens/parts.ts';
import {
  MOST_OPTIONS,
  NEWS_CHANNELS,
  PLAY_CHANNELS,
  settingsScreen,
  troubleText,
} from '../screens/settings.ts';
import type { SettingsControl } from '../screens/settings-ids.ts';
import type { Notice } from '../sessions/visit.ts';
import type { ServerSettings } from '../store/settings.ts';
import type { Command, Context } from './command.ts';
import type { Click } from './responder.ts';
import { manageBoard } from './settings-boards.ts';
import { refuse } from './visits.ts';

const NOT_A_MANAGER = 'Only members with **Manage Server** can see or change the settings.';
const OUT_OF_DATE: Notice = { reason: 'That choice is no longer there, so nothing was changed.' };
const SAVED: Notice = { reason: 'Saved.', tone: 'done' };

/** A server can offer the command to anyone, and a panel outlives a role. Administrator counts too. */
function isManager({ responder }: Context): boolean {
  return responder.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
}

async function panelOf(context: Context, notice?: Notice): Promise<Screen> {
  const { announcements, boardKeeper, player, servers } = context;
  const settings = await servers.settings(player.serverId);
  const trouble = settings.announceIn ? announcements.troubleIn(settings.announceIn) : undefined;
  return settingsScreen({
    settings,
    campaigns: context.catalog.withDaily,
    boards: boardKeeper.all,
    // A test post that has just failed says the same in its notice.
    trouble: notice && !notice.tone ? undefined : trouble,
    notice,
  });
}

async function save({ servers, player }: Context, changes?: Partial<ServerSettings>): Promise<Notice> {
  if (!changes) return OUT_OF_DATE;
  await servers.change(player.serverId, changes);
  return SAVED;
}

/** Leaves out channels that are gone. If that is all of them, it must not read as a choice of none. */
function chosenChannels(click: Click, types: ChannelType[]): string[] | undefined {
  if (!click.isChannelSelectMenu()) return undefined;
  const ids = [...click.channels.filter(({ type }) => types.includes(type)).keys()];
  return ids.length > 0 || click.values.length === 0 ? ids : undefined;
}

function chosenCampaigns(context: Context, click: Click): Partial<ServerSettings> | undefined {
  if (!click.isStringSelectMenu()) return undefined;
  const listed = context.catalog.withDaily.slice(0, MOST_OPTIONS).map(({ about }) => about.id);
  if (click.values.some((id) => !listed.includes(id))) return undefined;
  return { campaignsOff: listed.filter((id) => !click.values.includes(id)) };
}

/** Discord does not say what the bot may do in a chosen channel, so a first post finds out. */
async function announceIn(context: Context, channelId: string): Promise<Notice> {
  const trouble = await context.announcements.greet(channelId);
  if (trouble) return { reason: troubleText(trouble, channelId) };
  await save(context, { announceIn: channelId });
  return { reason: 'A test post went through.', tone: 'done' };
}

async function apply(
  context: Context,
  click: Click,
  { deed, subject }: SettingsControl,
): Promise<Notice | undefined> {
  switch (deed) {
    case 'home':
      return undefined;
    case 'channels': {
      const channels = chosenChannels(click, PLAY_CHANNELS);
      return save(context, channels && { channels });
    }
    case 'campaigns':
      return save(context, chosenCampaigns(context, click));
    case 'private':
      return save(context, { privateByDefault: subject === 'on' });
    case 'pictures':
      return save(context, { picturesOff: subject === 'off' });
    case 'announce': {
      const chosen = chosenChannels(click, NEWS_CHANNELS);
      return chosen?.[0] ? announceIn(context, chosen[0]) : save(context, chosen && { announceIn: null });
    }
    case 'test':
      return context.settings.announceIn ? announceIn(context, context.settings.announceIn) : OUT_OF_DATE;
    case 'mute':
      return save(context, { announceIn: null });
    default:
      return OUT_OF_DATE;
  }
}

export async function pressSetting(context: Context, click: Click, control: SettingsControl): Promise<void> {
  if (!isManager(context)) return refuse(context, NOT_A_MANAGER);
  const screen = await manageBoard(context, click, control);
  await context.responder.update(screen ?? (await panelOf(context, await apply(context, click, control))));
}

export const settings: Command = {
  name: 'settings',
  define: (builder) =>
    builder
      .setDescription('Channels, campaigns, announcements and leaderboards for this server')
      .setContexts(InteractionContextType.Guild)
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild),
  run: async (context) =>
    isManager(context)
      ? context.responder.post(await panelOf(context), true)
      : refuse(context, NOT_A_MANAGER),
};
