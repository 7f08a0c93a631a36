import { MessageFlags } from 'discord.js';
import type { Click } from '../bot/responder.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Run } from '../runs/queries.ts';
import type { Action, Aside, StartRequest, Visit } from '../runs/request.ts';
import type { Screen } from '../ui/components.ts';
import { sharedResultScreen } from '../ui/ending.ts';
import { sendIllustrated } from '../ui/illustrate.ts';
import { invitationScreen, noteScreen } from '../ui/notes.ts';
import { boardScreen } from './boards.ts';
import type { Context } from './feature.ts';
import { helpScreen } from './help/screen.ts';
import { runRefusal, sparedBattle } from './settings/access.ts';

/** How a turn's screen goes out: over the message that was clicked, or as a new one. */
export type Placement = ({ over: Click } | { private: boolean }) &
  Pick<Visit, 'revision' | 'riddleKey' | 'wantsPrivate'>;

async function asideScreen(context: Context, aside: Exclude<Aside, { kind: 'start' }>): Promise<Screen> {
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

function visitOf({ player, responder, renderPool }: Context, placement: Placement): Visit {
  const { interaction } = responder;
  const { id, token, channelId } = interaction;
  const { revision, riddleKey, wantsPrivate } = placement;
  const message = 'over' in placement ? placement.over.message : undefined;
  const screen = {
    token,
    issuedAt: Date.now(),
    channelId: channelId ?? '',
    messageId: message?.id,
    postedAt: (message ?? interaction).createdTimestamp,
    private:
      'over' in placement ? placement.over.message.flags.has(MessageFlags.Ephemeral) : placement.private,
  };
  const show: Visit['show'] = async (display) => {
    const { isCopy = false, isHurried, run } = display;
    // A party's private copy is the only kind that stays to be clicked again.
    const isInPlace = message && (!isCopy || (screen.private && run.party));
    await sendIllustrated(isHurried ? undefined : renderPool, display, (components, upload) =>
      isInPlace
        ? responder.update(components, upload)
        : responder.post(components, isCopy || screen.private, upload),
    );
    return { followUpId: responder.followUpId };
  };
  const skip: Visit['skip'] = () => responder.acknowledge().then(() => ({}));
  const isFromBox = interaction.isModalSubmit();
  return { player, interactionId: id, revision, riddleKey, wantsPrivate, isFromBox, screen, show, skip };
}

/** Plays one turn and answers for it, unless the player is leaving for another game, which it then gives. */
export async function visitRun(
  context: Context,
  runId: string,
  action: Action,
  placement: Placement,
): Promise<StartRequest | undefined> {
  const { responder, sessions } = context;
  const refusal = await runRefusal(context, runId, action);
  if (refusal) return void (await refuse(context, refusal));
  const aside = await sessions.act(runId, visitOf(context, placement), action);
  if (!aside || aside.kind === 'start') return aside?.request;
  await responder
    .post(await asideScreen(context, aside), aside.kind !== 'share')
    .catch(async (error: unknown) => {
      if (aside.kind === 'share')
        await sessions.amend(runId, ({ messageState }) => ({
          messageState: { ...messageState, postedAt: undefined },
        }));
      throw error;
    });
  return undefined;
}

/** A new message for a run that is under way. The server's default holds only for as long as it is on. */
export function placementOf({ responder, settings }: Context, { party, messageState }: Run): Placement {
  const isByDefault = settings.privateByDefault && (messageState.screens[0]?.private ?? true);
  responder.expectsPrivate = !party && (messageState.private || isByDefault);
  return { private: responder.expectsPrivate };
}

/** Refuses to open a campaign, unless the player has a battle to finish in it. */
export async function turnAway(context: Context, campaign: Campaign, reason: string): Promise<void> {
  const battle = await sparedBattle(context, campaign);
  if (battle) await visitRun(context, battle.id, { type: 'look' }, placementOf(context, battle));
  else await refuse(context, reason);
}
