import type { Campaign } from '../../game/kernel/campaign.ts';
import type { Run } from '../../runs/queries.ts';
import type { Action } from '../../runs/request.ts';
import type { Context } from '../feature.ts';
import { isPlayChannel } from './play-channels.ts';
import { channelList } from './screen.ts';

// What a server's settings keep a player from. Each refusal is the reason to give, or nothing.

const COMMANDS_FOR_EVERYWHERE = ['settings', 'privacy', 'help'];
const COMMANDS_FOR_BATTLE = ['play', 'daily', 'do', 'inventory'];
const COMMANDS_FOR_LAST_RUN = ['do', 'inventory', 'map'];
const ACTIONS_FOR_EVERYWHERE: Action['type'][] = ['help', 'leave'];
const ACTIONS_THAT_REPLACE: Action['type'][] = ['new', 'load'];

/** The daily run is private, so it disturbs nobody in the channel where the day's result invites to it. */
function channelRefusal(context: Context, campaign?: Campaign): string | undefined {
  const { settings, responder } = context;
  const here = responder.interaction.channelId ?? '';
  if (isPlayChannel(context, settings, here)) return undefined;
  if (campaign?.about.isDaily && here === settings.announceIn) return undefined;
  return `This server plays in ${channelList(settings.channels)}. Your game will be waiting there.`;
}

export function playRefusal(context: Context, campaign?: Campaign): string | undefined {
  if (!campaign || !context.settings.campaignsOff.includes(campaign.about.id))
    return channelRefusal(context, campaign);
  return `${campaign.about.title} is switched off in this server, and games in it are kept. \`/play\` shows what is on.`;
}

/** The clock does not wait, so a battle goes on where it is. It cannot be carried into a closed channel. */
function isBattleToFinish(context: Context, { progress, messageState }: Run): boolean {
  const isHere = messageState.screens[0]?.channelId === context.responder.interaction.channelId;
  return progress.dueAt !== null && (isHere || !channelRefusal(context));
}

/** The player's battle that may be finished here although the settings would refuse it. */
export async function sparedBattle(context: Context, campaign?: Campaign): Promise<Run | undefined> {
  const { catalog, lobby, player } = context;
  if (!isRestricted(context)) return undefined;
  return lobby.lastPlayed(player, (run) => {
    const its = catalog.find(run.campaignId);
    return its === (campaign ?? its) && isBattleToFinish(context, run) && Boolean(playRefusal(context, its));
  });
}

/** Most servers restrict nothing, and their turns need no extra read. */
function isRestricted(context: Context): boolean {
  return context.settings.campaignsOff.length > 0 || channelRefusal(context) !== undefined;
}

async function campaignMeantBy(
  { catalog, lobby, player }: Context,
  command: string,
): Promise<Campaign | undefined> {
  if (command === 'daily') return catalog.daily;
  if (!COMMANDS_FOR_LAST_RUN.includes(command)) return undefined;
  return catalog.find((await lobby.lastPlayed(player))?.campaignId);
}

export async function commandRefusal(context: Context, name: string): Promise<string | undefined> {
  if (COMMANDS_FOR_EVERYWHERE.includes(name) || !channelRefusal(context)) return undefined;
  if (COMMANDS_FOR_BATTLE.includes(name) && (await sparedBattle(context))) return undefined;
  return channelRefusal(context, await campaignMeantBy(context, name));
}

export async function runRefusal(
  context: Context,
  runId: string,
  { type }: Action,
): Promise<string | undefined> {
  if (!isRestricted(context) || ACTIONS_FOR_EVERYWHERE.includes(type)) return undefined;
  const run = await context.lobby.find(runId);
  if (run && isBattleToFinish(context, run) && !ACTIONS_THAT_REPLACE.includes(type)) return undefined;
  const refusal = playRefusal(context, context.catalog.find(run?.campaignId));
  // A posted result is the one part of the daily run that others see.
  return type === 'share' ? (refusal ?? channelRefusal(context)) : refusal;
}
