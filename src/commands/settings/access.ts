import type { Campaign } from '../../game/kernel/campaign.ts';
import type { Run } from '../../runs/run.ts';
import type { Command, Context, RunAction } from '../feature.ts';
import { isPlayChannel } from './play-channels.ts';
import { channelList } from './screen.ts';

// What a server's settings keep a player from. Each refusal is the reason to give, or nothing.

/** Private play disturbs nobody in the announcement channel, whose posts invite to it. */
function channelRefusal(context: Context, isPrivatePlay = false): string | undefined {
  const { settings, responder } = context;
  const here = responder.interaction.channelId ?? '';
  if (isPlayChannel(context, settings, here) || (isPrivatePlay && here === settings.announceIn))
    return undefined;
  return `This server plays in ${channelList(settings.channels)}. Your game will be waiting there.`;
}

export function playRefusal(
  context: Context,
  campaign: Campaign | undefined,
  isPrivatePlay: boolean,
): string | undefined {
  if (!campaign || !context.settings.campaignsOff.includes(campaign.about.id))
    return channelRefusal(context, isPrivatePlay);
  return `${campaign.about.title} is switched off in this server, and games in it are kept. \`/play\` shows what is on.`;
}

function refusalFor(context: Context, run: Run | undefined): string | undefined {
  const isPrivatePlay = run !== undefined && context.runs.kindOf(run).visibility === 'private';
  return playRefusal(context, context.catalog.find(run?.campaignId), isPrivatePlay);
}

/** The clock does not wait, so a battle goes on where it is. It cannot be carried into a closed channel. */
function isBattleToFinish(context: Context, { progress, messageState }: Run): boolean {
  const isHere = messageState.handles[0]?.channelId === context.responder.interaction.channelId;
  return progress.dueAt !== null && (isHere || !channelRefusal(context));
}

/** Most servers restrict nothing, and their turns need no extra read. */
function isRestricted(context: Context): boolean {
  return context.settings.campaignsOff.length > 0 || channelRefusal(context) !== undefined;
}

/** The player's battle that may be finished here although the settings would refuse it. */
export async function sparedBattle(context: Context, campaign?: Campaign): Promise<Run | undefined> {
  if (!isRestricted(context)) return undefined;
  return context.runs.lastPlayed(
    context.player,
    (run) =>
      run.campaignId === (campaign?.about.id ?? run.campaignId) &&
      isBattleToFinish(context, run) &&
      Boolean(refusalFor(context, run)),
  );
}

export async function commandRefusal(
  context: Context,
  { ignoresChannels, isPrivatePlay }: Command,
): Promise<string | undefined> {
  if (ignoresChannels === 'always' || !channelRefusal(context)) return undefined;
  if (ignoresChannels === 'in battle' && (await sparedBattle(context))) return undefined;
  return channelRefusal(context, await isPrivatePlay?.(context));
}

export async function runRefusal(
  context: Context,
  runId: string,
  access?: RunAction['access'],
): Promise<string | undefined> {
  if (!isRestricted(context) || access === 'always') return undefined;
  const run = await context.runs.find(runId);
  if (run && isBattleToFinish(context, run) && access !== 'not in a spared battle') return undefined;
  return refusalFor(context, run) ?? (access === 'play channels only' ? channelRefusal(context) : undefined);
}
