import { ChannelSelectMenuBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { ChannelType, channelMention } from 'discord.js';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import type { ManagedBoard } from '../sessions/board-keeper.ts';
import type { Notice } from '../sessions/visit.ts';
import type { ServerSettings } from '../store/settings.ts';
import { noticeText } from './markdown.ts';
import {
  type Button,
  lines,
  menu,
  NEUTRAL_COLOUR,
  type Part,
  panel,
  rows,
  type Screen,
  selectRow,
  text,
} from './parts.ts';
import { settingsId } from './settings-ids.ts';

export const MOST_OPTIONS = 25;
export const NEWS_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
/** No threads: they count as the channel that they hang from. */
export const PLAY_CHANNELS = [
  ...NEWS_CHANNELS,
  ChannelType.GuildForum,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
];

/** Why a post did not arrive. Only `failed` may pass by itself. */
export type PostTrouble = 'gone' | 'closed' | 'failed';

export interface SettingsPanel {
  settings: ServerSettings;
  campaigns: Campaign[];
  boards: ManagedBoard[];
  trouble?: PostTrouble;
  notice?: Notice;
}

export function troubleText(trouble: PostTrouble, channelId: string): string {
  const channel = channelMention(channelId);
  return {
    gone: 'The announcement channel no longer exists. Choose another.',
    closed: `The bot cannot post in ${channel}. Give it **View Channel** and **Send Messages** there, then try again.`,
    failed: `Discord did not take the post for ${channel}. Try again in a moment.`,
  }[trouble];
}

export function channelList(ids: string[]): string {
  return new Intl.ListFormat('en-GB').format(ids.map(channelMention));
}

function channelMenu(
  id: string,
  placeholder: string,
  types: ChannelType[],
  chosen: string[],
  most: number,
): Part[] {
  const select = new ChannelSelectMenuBuilder({
    custom_id: id,
    placeholder,
    min_values: 0,
    max_values: most,
  });
  return selectRow(select.setChannelTypes(types).setDefaultChannels(chosen));
}

function channelsPart({ channels }: ServerSettings): Part[] {
  const where =
    channels.length > 0 ? `Only in ${channelList(channels)}, threads included.` : 'In every channel.';
  return [
    ...text(lines(`**Where to play** · ${where}`, '-# Choose none to allow them all.')),
    ...channelMenu(settingsId('channels'), 'Choose channels', PLAY_CHANNELS, channels, MOST_OPTIONS),
  ];
}

function campaignsPart({ settings, campaigns }: SettingsPanel): Part[] {
  const options = campaigns.slice(0, MOST_OPTIONS).map(({ about }) => ({
    value: about.id,
    label: about.title,
    default: !settings.campaignsOff.includes(about.id),
  }));
  const off = options.filter((option) => !option.default).map(({ label }) => label);
  return [
    ...text(
      lines(
        `**Campaigns** · ${off.length > 0 ? `Switched off: ${off.join(', ')}.` : 'All are on.'}`,
        '-# Switching one off deletes nothing, and a battle under the clock can be finished.',
      ),
    ),
    ...selectRow(
      new StringSelectMenuBuilder({
        custom_id: settingsId('campaigns'),
        placeholder: 'Choose the campaigns that are on',
        min_values: 0,
        max_values: options.length,
        options,
      }),
    ),
  ];
}

function announcementsPart({ settings: { announceIn }, trouble }: SettingsPanel): Part[] {
  const chosen = announceIn ? [announceIn] : [];
  return [
    ...text(
      lines(
        `**Announcements** · ${announceIn ? `In ${channelMention(announceIn)}.` : 'Off.'}`,
        '-# New records and the day’s result. Nobody is pinged.',
        announceIn && trouble ? `⚠️ ${troubleText(trouble, announceIn)}` : undefined,
      ),
    ),
    ...channelMenu(settingsId('announce'), 'Choose a channel', NEWS_CHANNELS, chosen, 1),
    ...rows(
      announceIn
        ? [
            { id: settingsId('test'), label: 'Send a test post' },
            { id: settingsId('mute'), label: 'Stop announcing' },
          ]
        : [],
    ),
  ];
}

function switchButton(deed: 'private' | 'pictures', name: string, isOn: boolean): Button {
  return {
    id: settingsId(deed, isOn ? 'off' : 'on'),
    label: `${name}: ${isOn ? 'on' : 'off'}`,
    emphasis: isOn ? 'gain' : undefined,
  };
}

export function settingsScreen(shown: SettingsPanel): Screen {
  const { settings, boards, notice } = shown;
  return panel(
    NEUTRAL_COLOUR,
    text(lines('## Server settings', notice ? noticeText(notice, true) : '-# Each change applies at once.')),
    channelsPart(settings),
    campaignsPart(shown),
    text('**Screens** · Press to switch.'),
    rows([
      switchButton('private', 'Private by default', settings.privateByDefault),
      switchButton('pictures', 'Pictures', !settings.picturesOff),
    ]),
    announcementsPart(shown),
    text('**Leaderboards** · Remove an entry or reset a board.'),
    menu(
      settingsId('board'),
      'Choose a board',
      boards.slice(0, MOST_OPTIONS).map(({ key, title }) => ({ value: key, label: title })),
    ),
  );
}
