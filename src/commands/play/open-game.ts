import type { Campaign } from '../../game/kernel/campaign.ts';
import type { ActionButton } from '../../runs/kind.ts';
import type { LoadedRun } from '../../runs/loaded-run.ts';
import type { Plan } from '../../runs/plan.ts';
import type { Action, Run } from '../../runs/run.ts';
import { actionOf } from '../../runs/run.ts';
import { readFlag } from '../../ui/button-ids.ts';
import type { Click } from '../../ui/discord.ts';
import { UNKNOWN_CONTROL } from '../../ui/notes.ts';
import { questionMenu } from '../../ui/question.ts';
import type { Context, PlayableKind, Services } from '../feature.ts';
import { refuse } from '../feature.ts';
import { LOOK, playOnNewMessage, playTurn } from '../play-turn.ts';
import { playRefusal, sparedBattle } from '../settings/access.ts';
import type { StartRequest, Wishes } from './start-request.ts';
import { readStartRequest, startArguments } from './start-request.ts';
import { canBePlayed } from './tactical.ts';

export function kindNamed({ features }: Services, name: string | undefined): PlayableKind | undefined {
  return features.flatMap(({ kinds = [] }) => kinds).find((kind) => kind.name === name);
}

function kindFor(services: Services, campaign: Campaign, { kind }: Wishes): PlayableKind {
  const all = services.features.flatMap(({ kinds = [] }) => kinds);
  return kindNamed(services, kind) ?? (all.findLast((each) => each.isDefaultFor?.(campaign)) as PlayableKind);
}

/** The game that the player is in, if it is not the one asked for and its clock is running on them alone. */
async function fightLeftBehind(
  { player, runs }: Context,
  kind: PlayableKind,
  request: StartRequest,
): Promise<Run | undefined> {
  const run = await runs.lastPlayed(player);
  if (!run || run.progress.dueAt === null || runs.kindOf(run).players(run).length > 1) return undefined;
  const isSameRun = run.campaignId === request.campaignId && run.kind === kind.name;
  return isSameRun && (kind.resumes?.(run, request) ?? true) ? undefined : run;
}

function switchAction(request: StartRequest, isConfirmed: boolean): Action {
  return actionOf('switch', isConfirmed, ...startArguments({ ...request, askerId: undefined }));
}

/** Starts or resumes a game. Given the picker that was clicked, the game takes its place. */
export async function openGame(
  context: Context,
  request: StartRequest,
  how: { picker?: Click; leavesFight?: boolean } = {},
): Promise<void> {
  const { catalog, responder, settings } = context;
  const campaign = catalog.find(request.campaignId);
  if (!campaign) return refuse(context, UNKNOWN_CONTROL);
  const kind = kindFor(context, campaign, request);
  const refusal =
    playRefusal(context, campaign, kind.visibility === 'private') ??
    (await kind.whyNotHere?.(context, request));
  if (refusal) {
    const battle = await sparedBattle(context, campaign);
    return battle ? playOnNewMessage(context, battle, LOOK) : refuse(context, refusal);
  }
  if (!canBePlayed(campaign, request))
    return refuse(context, `${campaign.about.title} has no tactical mode. Nothing was changed.`);
  const fight = !how.leavesFight && (await fightLeftBehind(context, kind, request));
  if (fight) return playOnNewMessage(context, fight, switchAction(request, false));

  const { run, action = LOOK } = await kind.enter(context, campaign, request);
  const wish = request.private ?? (settings.privateByDefault || run.messageState.private);
  responder.expectsPrivate = kind.visibility ? kind.visibility === 'private' : wish;
  const where = how.picker ? { over: how.picker } : { private: responder.expectsPrivate };
  return playTurn(context, run.id, action, { ...where, wantsPrivate: request.private });
}

/** A button on a run's screen that opens another game. */
export function switchButton(label: string, request: StartRequest): ActionButton {
  return { label, action: switchAction(request, false), emphasis: 'main' };
}

export function planSwitch(
  context: Context,
  { run }: LoadedRun,
  { args: [confirmed, ...rest] }: Action,
): Plan {
  const request = readStartRequest(rest);
  if (readFlag(confirmed) || run.progress.dueAt === null)
    return { sideReply: { send: (): Promise<void> => openGame(context, request, { leavesFight: true }) } };
  const warning = 'Its clock runs on while you play something else. If that runs out, you lose this battle.';
  return { menu: questionMenu('leave this fight', warning, switchAction(request, true)) };
}

export function pressStart(context: Context, click: Click, args: string[]): Promise<void> {
  const request = readStartRequest(args);
  const campaignId = (click.isStringSelectMenu() && click.values[0]) || request.campaignId;
  return request.askerId === context.player.userId
    ? openGame(context, { ...request, campaignId }, { picker: click })
    : openGame(context, { campaignId });
}
