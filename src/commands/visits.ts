import { MessageFlags } from 'discord.js';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { sharedResultScreen } from '../screens/ending.ts';
import { helpScreen } from '../screens/help.ts';
import { sendIllustrated } from '../screens/illustrate.ts';
import { invitationScreen, noteScreen } from '../screens/notes.ts';
import type { Screen } from '../screens/parts.ts';
import { isPrivate } from '../screens/status.ts';
import type { Action, Aside, Visit } from '../sessions/visit.ts';
import { runRefusal, sparedBattle } from './access.ts';
import { boardScreen } from './boards.ts';
import type { Context } from './command.ts';
import type { Click } from './responder.ts';

/** How a turn's screen goes out: over the message that was clicked, or as a new one. */
export type Placement = { over: Click; revision?: number } | { private?: boolean };

/** A turn that took this long to play has met an overloaded process, which a drawing and an upload would not help. */
const PICTURE_WITHIN_MS = 1000;

async function asideScreen(context: Context, aside: Aside): Promise<Screen> {
  switch (aside.kind) {
    case 'note':
      return noteScreen(aside.notice, aside.slots);
    case 'stranger':
      return invitationScreen(
        aside.run.party
          ? 'Only members steer this party. Press **Join** on its message first, or:'
          : 'That is someone else’s game. Yours is one click away.',
        aside.campaign,
      );
    case 'help':
      return helpScreen(aside.campaign, context.turnSeconds);
    case 'leaderboard': {
      const { campaignId, kind, day } = aside.run;
      return boardScreen(context, { campaignId, kind, day, period: 'all', page: 1 });
    }
    case 'share':
      return sharedResultScreen(context.player.name, aside);
  }
}

export function refuse({ responder }: Context, reason: string): Promise<void> {
  return responder.post(noteScreen({ reason }), true);
}

function visitOf({ player, responder, studio }: Context, placement: Placement): Visit {
  const { id, token, channelId } = responder.interaction;
  const handle = { token, issuedAt: Date.now(), channelId: channelId ?? '' };
  const show: Visit['show'] = async (display) => {
    const isInTime = Date.now() - handle.issuedAt < PICTURE_WITHIN_MS;
    await sendIllustrated(isInTime ? studio : undefined, display, (screen, upload) =>
      'over' in placement
        ? responder.update(screen, upload)
        : responder.post(screen, isPrivate(display.run), upload),
    );
    return { followUpId: responder.followUpId };
  };
  if (!('over' in placement))
    return { player, interactionId: id, screen: { private: placement.private, ...handle }, show };
  const { message } = placement.over;
  const screen = { messageId: message.id, private: message.flags.has(MessageFlags.Ephemeral), ...handle };
  return { player, interactionId: id, revision: placement.revision, screen, show };
}

export async function visitRun(
  context: Context,
  runId: string,
  action: Action,
  placement: Placement,
): Promise<void> {
  const refusal = await runRefusal(context, runId, action);
  if (refusal) return refuse(context, refusal);
  const aside = await context.sessions.act(runId, visitOf(context, placement), action);
  if (aside) await context.responder.post(await asideScreen(context, aside), aside.kind !== 'share');
}

/** Refuses to open a campaign, unless the player has a battle to finish in it. */
export async function turnAway(context: Context, campaign: Campaign, reason: string): Promise<void> {
  const battle = await sparedBattle(context, campaign);
  if (!battle) return refuse(context, reason);
  context.responder.expectsPrivate = battle.presence.private;
  return visitRun(context, battle.id, { type: 'look' }, {});
}

export async function visitLastRun(context: Context, action: Action): Promise<void> {
  const run = await context.lobby.lastPlayed(context.player);
  if (!run) return inviteNewcomer(context);
  context.responder.expectsPrivate = run.presence.private;
  return visitRun(context, run.id, action, {});
}

function inviteNewcomer({ catalog, responder, settings }: Context): Promise<void> {
  const campaign = catalog.all.find(({ about }) => !settings.campaignsOff.includes(about.id)) ?? catalog.lead;
  return responder.post(
    invitationScreen('You have no game here yet. Start one with `/play`, or:', campaign),
    true,
  );
}
