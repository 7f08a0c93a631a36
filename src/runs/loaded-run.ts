import type { Party } from '../commands/party/members.ts';
import { isMember } from '../commands/party/voting.ts';
import type { Slot } from '../commands/saves/queries.ts';
import { readJson } from '../db/json.ts';
import { choices, step, view } from '../game/engine.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Input } from '../game/kernel/choice.ts';
import { eventSchema } from '../game/kernel/events.ts';
import type { AttemptCosts } from '../game/kernel/state.ts';
import type { Played } from '../game/kernel/step.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { reconcileSave } from '../game/save/reconcile.ts';
import type { Peaks, Run } from './queries.ts';
import type { Aside, Menu, Notice, Page, Player } from './request.ts';

/** A run, opened for one turn. */
export interface LoadedRun {
  run: Run;
  campaign: Campaign;
  game: Played | UnreadableSave;
  /** Edited content sent the game back to a checkpoint, and that is not stored yet. */
  wasReconciled: boolean;
}

/** A change of state, and what goes with it. */
export interface Advance extends Played {
  /** Given when another game takes the run's place. Such a change never scores. */
  replacement?: { attempt: string; ranked: boolean; peaks?: Peaks; partingToll?: AttemptCosts };
}

/** What a turn comes to, before anything is written. With no menu, the game itself is shown. */
export interface Plan {
  advance?: Advance;
  slot?: Slot;
  party?: Party;
  menu?: Menu;
  notice?: Notice;
  /** Sent instead of any screen. */
  aside?: Aside;
  isForVisitorAlone?: boolean;
}

const eventsSchema = eventSchema.array();

export function tryOpen(campaign: Campaign, saved: string): Played | UnreadableSave {
  try {
    return reconcileSave(campaign, saved);
  } catch (error) {
    if (error instanceof UnreadableSave) return error;
    throw error;
  }
}

export function sit(run: Run, campaign: Campaign): LoadedRun {
  const game = tryOpen(campaign, run.progress.state);
  if (game instanceof UnreadableSave) return { run, campaign, game, wasReconciled: false };
  const wasReconciled = game.events.length > 0;
  // Events only redraw the last screen, so any that are damaged or no longer known can go.
  const events = wasReconciled ? game.events : (readJson(eventsSchema, run.progress.events) ?? []);
  return { run, campaign, wasReconciled, game: { ...game, events } };
}

export function pageOf({ campaign, game }: LoadedRun, { advance, aside, menu }: Plan): Page | undefined {
  if (aside) return undefined;
  const shown = advance ?? game;
  if (shown instanceof UnreadableSave)
    return menu?.kind === 'slots' || menu?.kind === 'confirm' ? menu : undefined;
  return { view: view(campaign, shown.state, shown.events), ...(menu ?? { kind: 'game' }) };
}

export function mayPlay(run: Run, { serverId, userId }: Player): boolean {
  return run.serverId === serverId && (run.party ? isMember(run.party, userId) : run.ownerId === userId);
}

/** Plays the inputs in order, as one turn that tells all of them and pictures the last. */
export function planInputs({ campaign, game }: LoadedRun, inputs: Input[]): Plan {
  if (game instanceof UnreadableSave) return unreadable(game);
  let advance: Played | undefined;
  for (const input of inputs) {
    const result = step(campaign, (advance ?? game).state, input);
    if ('refusal' in result) return { advance, notice: result.refusal };
    const earlier = advance?.events.filter(({ type }) => type !== 'blow') ?? [];
    advance = { state: result.state, events: [...earlier, ...result.events] };
  }
  return { advance };
}

/** Whether replacing this game would lose anything. An ended one may still lead back to its levels. */
export function hasProgress(campaign: Campaign, { state }: Played): boolean {
  return state.attemptCosts.turns > 0 && (!state.ended || choices(campaign, state).length > 0);
}

export function note(reason: string, slots?: Slot[]): Plan {
  return { aside: { kind: 'note', notice: { reason }, slots } };
}

export const REPLACES_UNREADABLE = 'It replaces a game that this release cannot open.';

export function unreadable({ message }: UnreadableSave): Plan {
  return note(
    `Your game cannot be opened, and has been left as it is. ${message} You can \`/load\` a slot, or start again with \`/play mode:classic\`.`,
  );
}
