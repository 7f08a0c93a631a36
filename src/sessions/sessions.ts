import type { Logger } from 'pino';
import type { Clock, ClockListener } from '../clock/clock.ts';
import { nextRedraw } from '../clock/redraws.ts';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { findRun, type Run, type ScreenHandle } from '../store/runs.ts';
import { type Slot, slotsOf } from '../store/saves.ts';
import type { Database } from '../store/tables.ts';
import type { Commit, TurnRecord } from '../store/turns.ts';
import type { Catalog } from './catalog.ts';
import { type Finale, finaleOf } from './finale.ts';
import { present, withoutVotes } from './party.ts';
import { isOverdue, planAction, planInterruption } from './plans.ts';
import { Queues } from './queues.ts';
import { recordOf } from './records.ts';
import { mayPlay, note, type Plan, pageOf, type Sitting, sit, unreadable } from './sitting.ts';
import { TurnFailure } from './turn-failure.ts';
import type { Action, Announcer, Aside, Display, Messenger, Notice, Visit } from './visit.ts';

export interface SessionParts {
  db: Database;
  commit: Commit;
  catalog: Catalog;
  clock: Clock;
  messenger: Messenger;
  announcer?: Announcer;
  /** Hears how long after its deadline a timeout or a vote's end was shown. */
  onAlarm?(lateMs: number): void;
  log: Logger;
}

const NO_SUCH_GAME = 'That game is no longer here. Type `/play` to start or resume yours.';
const STALE: Plan = {
  notice: { reason: 'That button was out of date. This is where you are now.', tone: 'quiet' },
};

function unchanged({ game }: Sitting, plan: Plan): Plan {
  return game instanceof UnreadableSave ? unreadable(game) : plan;
}

function achievementNotice({ achievements }: Campaign, { feats = [] }: TurnRecord): Notice | undefined {
  const earned = feats.flatMap(({ kind, id }) => (kind === 'achievement' ? (achievements[id] ?? []) : []));
  const told = earned.map(({ name, text }) => `Achievement: **${name}.** ${text}`);
  return told.length > 0 ? { reason: told.join('\n✅ '), tone: 'done' } : undefined;
}

/** One turn from end to end: load, step, commit, set the alarm, show. */
export class Sessions implements ClockListener {
  private readonly parts: SessionParts;
  private readonly queues = new Queues();

  constructor(parts: SessionParts) {
    this.parts = parts;
  }

  /** Shows the outcome through the visit, or returns an aside for the caller to send. */
  act(runId: string, visit: Visit, action: Action): Promise<Aside | undefined> {
    return this.queues
      .run(runId, () => this.playTurn(runId, visit, action))
      .catch((error: unknown) => {
        throw error instanceof TurnFailure ? error : new TurnFailure(runId, action, error, false);
      });
  }

  expire(runId: string, isStillFair: () => boolean): Promise<boolean | undefined> {
    return this.unattended(runId, async (run) => {
      if (!isOverdue(run) || !isStillFair()) return undefined;
      const sitting = this.sittingOf(run);
      const plan = sitting && planInterruption(sitting);
      let isShown = true;
      if (sitting && plan) isShown = await this.redraw(await this.settle(sitting, plan));
      // A game that cannot be opened cannot be lost either, and must not be swept up every second.
      else
        await this.commit({
          run,
          progress: { ...run.progress, dueAt: null },
          party: run.party && withoutVotes(run.party),
        });
      const dueAt = Math.min(run.progress.dueAt ?? Infinity, run.party?.voteDueAt ?? Infinity);
      this.parts.onAlarm?.(Date.now() - dueAt);
      return isShown;
    });
  }

  refresh(runId: string): Promise<boolean> {
    return this.unattended(runId, async (run) => {
      const sitting = this.sittingOf(run);
      // Only an alarm may end a battle, since only an alarm has asked whether the player could have moved.
      return !sitting || this.redraw(await this.settle(sitting, planInterruption(sitting, 0) ?? {}));
    });
  }

  /** Resolves when no turn is in flight. */
  idle(): Promise<void> {
    return this.queues.idle();
  }

  private async playTurn(runId: string, visit: Visit, action: Action): Promise<Aside | undefined> {
    const { clock, messenger } = this.parts;
    await clock.settle(visit.player.shardKey);
    const run = await this.find(runId);
    const sitting = run && this.sittingOf(run);
    if (!run || !sitting || run.serverId !== visit.player.serverId) return note(NO_SUCH_GAME).aside;
    if (!mayPlay(run, visit.player) && !(run.party && action.type === 'join'))
      return { kind: 'stranger', campaign: sitting.campaign, run };

    // A repeat stores nothing: its token may own a note or an older message, and not the live screen.
    const isRepeat = run.presence.interactionIds.includes(visit.interactionId);
    const plan = isRepeat ? unchanged(sitting, {}) : await this.plan(sitting, visit, action);
    // Someone who is turned away leaves no trace.
    if (plan.aside && !mayPlay(run, visit.player)) return plan.aside;
    const display = await this.settle(sitting, plan, isRepeat ? undefined : visit);
    if (display === 'conflict') return this.playTurn(runId, visit, { type: 'look' });
    if (!display) return plan.aside;

    await this.show(display, visit).catch((error: unknown) => {
      throw new TurnFailure(runId, action, error, true);
    });
    const isElsewhere = ({ messageId }: ScreenHandle): boolean =>
      !messageId || messageId !== visit.screen.messageId;
    // Not awaited: the next click has no reason to wait for an old message to go.
    if (visit.revision === undefined && !isRepeat)
      void messenger.remove(run.presence.screens.filter(isElsewhere));
    return undefined;
  }

  private async show(display: Display, visit: Visit): Promise<void> {
    const { followUpId } = await visit.show(display);
    if (!followUpId) return;
    const { run } = display;
    const screens = run.presence.screens.map((screen) =>
      screen.token === visit.screen.token ? { ...screen, followUpId } : screen,
    );
    await this.commit({ run, presence: { ...run.presence, screens } });
  }

  private async plan(sitting: Sitting, visit: Visit, action: Action): Promise<Plan> {
    const { run, game } = sitting;
    // A move is in time if it arrived in time, however long it then waited behind a slow edit.
    const interruption = planInterruption(sitting, visit.screen.issuedAt);
    if (interruption) return interruption;
    const isStale = visit.revision !== undefined && visit.revision !== run.progress.revision;
    if (isStale && action.type !== 'join' && action.type !== 'leave') return unchanged(sitting, STALE);
    const plan = await planAction(sitting, action, {
      player: visit.player,
      readSlots: (): Promise<Slot[]> => slotsOf(this.parts.db, run.id),
    });
    // A note about a click goes on the screen that was clicked, which also closes the menu it was in.
    const isOnScreen = visit.screen.messageId && !run.party && !(game instanceof UnreadableSave);
    return isOnScreen && plan.aside?.kind === 'note' ? { slot: plan.slot, notice: plan.aside.notice } : plan;
  }

  /** Stores a plan and returns what to show. The view is built first, so a state that breaks it is never kept. */
  private async settle(
    sitting: Sitting,
    plan: Plan,
    visit?: Visit,
  ): Promise<Display | 'conflict' | undefined> {
    const { db, clock } = this.parts;
    const { campaign } = sitting;
    const page = pageOf(sitting, plan);
    const record = recordOf(sitting, plan, clock.nextDeadline(), visit);
    if (!visit && plan.advance) record.redrawAt = nextRedraw();
    const {
      progress = sitting.run.progress,
      presence = sitting.run.presence,
      party = sitting.run.party,
    } = record;
    const run: Run = { ...sitting.run, progress, presence, party };
    if ((record.progress || record.presence || record.party) && !(await this.commit(record)))
      return 'conflict';
    for (const dueAt of [record.progress?.dueAt, record.party?.voteDueAt]) {
      if (dueAt) clock.arm(run.shardKey, dueAt);
    }
    if (page?.kind === 'game' && page.view.ended && progress.ranked) {
      page.finale = await finaleOf(db, run).catch((error: unknown) => {
        throw new TurnFailure(run.id, { type: 'look' }, error, true);
      });
      if (record.score && page.finale.standing?.score === record.score.score)
        this.announce(run, campaign, page.finale, visit);
    }
    return page && { run, campaign, page, notice: plan.notice ?? achievementNotice(campaign, record) };
  }

  private announce(
    { serverId, kind, party }: Run,
    campaign: Campaign,
    { standing }: Finale,
    visit?: Visit,
  ): void {
    if (standing?.rank !== 1 || kind === 'daily') return;
    const name = party
      ? present(party)
          .map((member) => member.name)
          .join(', ')
      : (visit?.player.name ?? '');
    this.parts.announcer?.newRecord({
      serverId,
      campaign,
      name,
      score: standing.score,
      isParty: kind === 'party',
    });
  }

  private async redraw(display: Display | 'conflict' | undefined): Promise<boolean> {
    return typeof display === 'object' ? this.parts.messenger.redraw(display) : display !== 'conflict';
  }

  private async unattended<Result>(
    runId: string,
    job: (run: Run) => Promise<Result>,
  ): Promise<Result | boolean> {
    try {
      return await this.queues.run(runId, async () => {
        const run = await this.find(runId);
        return !run || job(run);
      });
    } catch (error) {
      this.parts.log.error({ err: error, runId, input: 'clock' }, 'A turn failed');
      return false;
    }
  }

  private find(runId: string): Promise<Run | undefined> {
    return this.orAbsent(findRun(this.parts.db, runId));
  }

  /** Nothing if the run's campaign is no longer installed. */
  private sittingOf(run: Run): Sitting | undefined {
    const campaign = this.parts.catalog.find(run.campaignId);
    return campaign && sit(run, campaign);
  }

  private commit(record: TurnRecord): Promise<boolean> {
    return this.orAbsent(this.parts.commit(record));
  }

  /** A player whom the database has failed must not lose on time for it. */
  private async orAbsent<Result>(query: Promise<Result>): Promise<Result> {
    try {
      return await query;
    } catch (error) {
      this.parts.clock.noteAbsence();
      throw error;
    }
  }
}
