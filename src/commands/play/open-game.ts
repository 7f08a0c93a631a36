import type { Click } from '../../bot/responder.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import type { Run } from '../../runs/queries.ts';
import type { Action, StartRequest } from '../../runs/request.ts';
import { invitationScreen } from '../../ui/notes.ts';
import type { Context } from '../feature.ts';
import { type Placement, placementOf, refuse, turnAway, visitRun } from '../play-turn.ts';
import { playRefusal } from '../settings/access.ts';

const ONE_TRY = { reason: 'You have had today’s try. This is how it went.', tone: 'quiet' } as const;

interface Opening {
  run: Run;
  action: Action;
  isPrivate: boolean;
  wantsPrivate?: boolean;
}

async function openingOf(context: Context, campaign: Campaign, request: StartRequest): Promise<Opening> {
  const { lobby, player, responder, settings } = context;
  const { style, seed } = request;
  if (campaign.about.isDaily) {
    const { run } = await lobby.enterDaily(player, campaign);
    const notice = lobby.isUnfinished(run) ? undefined : ONE_TRY;
    return { run, action: { type: 'look', notice }, isPrivate: true, wantsPrivate: true };
  }
  if (request.party) {
    const run = await lobby.enterParty(player, campaign, { style, seed }, responder.interaction.id);
    return { run, action: { type: 'look' }, isPrivate: false };
  }
  const { run, isNew } = await lobby.enter(player, campaign, { style, seed });
  const resumes = isNew || (style === undefined && seed === undefined);
  return {
    run,
    action: resumes ? { type: 'look' } : { type: 'new', style, seed },
    isPrivate: request.private ?? (settings.privateByDefault || run.messageState.private),
    wantsPrivate: request.private,
  };
}

/** Starts or resumes a game. Given the picker that was clicked, the game takes its place. */
async function enterGame(context: Context, request: StartRequest, picker?: Click): Promise<void> {
  const campaign = context.catalog.find(request.campaignId);
  if (!campaign) return refuse(context, 'That campaign is no longer here. `/play` shows what is on.');
  const refusal = playRefusal(context, campaign);
  if (refusal) return turnAway(context, campaign, refusal);
  const { run, action, isPrivate, wantsPrivate } = await openingOf(context, campaign, request);
  context.responder.expectsPrivate = isPrivate;
  await visitRun(context, run.id, action, {
    wantsPrivate,
    ...(picker ? { over: picker } : { private: isPrivate }),
  });
}

export async function playTurn(
  context: Context,
  runId: string,
  action: Action,
  placement: Placement,
): Promise<void> {
  const elsewhere = await visitRun(context, runId, action, placement);
  if (elsewhere) await enterGame(context, elsewhere);
}

/** As `enterGame`, but asks first if that would leave a clock running in another game. */
export async function openGame(context: Context, request: StartRequest, picker?: Click): Promise<void> {
  const { catalog, lobby, player } = context;
  const campaign = catalog.find(request.campaignId);
  const fight = campaign && !playRefusal(context, campaign) && (await lobby.fightLeftBehind(player, request));
  if (!fight) return enterGame(context, request, picker);
  const { askerId, ...to } = request;
  return playTurn(context, fight.id, { type: 'switch', to }, placementOf(context, fight));
}

export async function playLastRun(context: Context, action: Action): Promise<void> {
  const { catalog, lobby, player, responder, settings } = context;
  const run = await lobby.lastPlayed(player);
  if (run) return playTurn(context, run.id, action, placementOf(context, run));
  const campaign = catalog.all.find(({ about }) => !settings.campaignsOff.includes(about.id)) ?? catalog.lead;
  return responder.post(
    invitationScreen('You have no game here yet. Start one with `/play`, or:', campaign),
    true,
  );
}
