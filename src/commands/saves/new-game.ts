import { createHash, randomBytes, randomInt } from 'node:crypto';
import { isTimed, start, step } from '../../game/engine.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import type { AttemptCosts, GameState } from '../../game/kernel/state.ts';
import { encodeSave, UnreadableSave } from '../../game/save/format.ts';
import { hasProgress, type LoadedRun, type Plan, REPLACES_UNREADABLE } from '../../runs/loaded-run.ts';
import { NO_PEAKS } from '../../runs/peaks.ts';
import type { Run } from '../../runs/queries.ts';
import type { Discarding, NewGame, Player } from '../../runs/request.ts';
import { withMember } from '../party/voting.ts';

function randomId(): string {
  return randomBytes(9).toString('base64url');
}

function begin(
  campaign: Campaign,
  { style = 'classic', seed }: NewGame,
): { state: GameState; ranked: boolean } {
  return {
    state: start(campaign, seed ?? randomInt(2 ** 32), { style }),
    ranked: style === 'classic' && seed === undefined,
  };
}

export function firstRun(player: Player, campaign: Campaign, options: NewGame): Run {
  const { state, ranked } = begin(campaign, options);
  return {
    id: randomId(),
    serverId: player.serverId,
    ownerId: player.userId,
    campaignId: campaign.about.id,
    shardKey: player.shardKey,
    kind: 'solo',
    progress: {
      revision: 0,
      attempt: randomId(),
      ranked,
      bestRanked: 0,
      bestUnranked: 0,
      bestWin: 0,
      peaks: NO_PEAKS,
      dueAt: null,
      events: '[]',
      state: encodeSave(state),
    },
    messageState: { private: false, playedAt: Date.now(), screens: [], interactionIds: [] },
  };
}

/** The id follows from the interaction, which two overlapping processes may both hear. */
export function partyRun(
  founder: Player,
  campaign: Campaign,
  options: NewGame,
  interactionId: string = randomId(),
): Run {
  const id = createHash('sha256').update(interactionId).digest('base64url').slice(0, randomId().length);
  const party = withMember({ members: [], voteDueAt: null }, founder);
  return { ...firstRun(founder, campaign, options), id, kind: 'party', ownerId: id, party };
}

export function dailyRun(
  player: Player,
  campaign: Campaign,
  day: string,
  seed: number,
  ranked: boolean,
): Run {
  const run = firstRun(player, campaign, { seed });
  return { ...run, kind: 'daily', day, progress: { ...run.progress, ranked } };
}

/** Walking out on a running clock counts as a defeat first. */
function tollOnLeaving(campaign: Campaign, state: GameState): AttemptCosts {
  const forfeited = step(campaign, state, { type: 'timeout' });
  return ('state' in forfeited ? forfeited.state : state).attemptCosts;
}

function whatIsLost({ campaign, game }: LoadedRun): string | undefined {
  if (game instanceof UnreadableSave) return REPLACES_UNREADABLE;
  const { state } = game;
  if (!hasProgress(campaign, game)) return undefined;
  if (state.ended)
    return `It wipes this game, at ${state.score} points, with every level won and secret found.`;
  const forfeit = isTimed(campaign, state) ? ' The clock is running, so leaving counts as a defeat.' : '';
  return `It replaces your game in progress, at ${state.score} points.${forfeit}`;
}

export function planNewGame(loaded: LoadedRun, action: Discarding & { type: 'new' }): Plan {
  const loss = whatIsLost(loaded);
  if (loss && !action.confirmed) {
    const kept = loaded.run.party ? 'The party votes on it.' : 'Your slots and high score stay.';
    return { menu: { kind: 'confirm', action, warning: `${loss} ${kept}` } };
  }
  const { campaign, game } = loaded;
  const { state, ranked } = begin(campaign, action);
  const partingToll = game instanceof UnreadableSave ? undefined : tollOnLeaving(campaign, game.state);
  return { advance: { state, events: [], replacement: { attempt: randomId(), ranked, partingToll } } };
}
