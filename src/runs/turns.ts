import type { Logger } from 'pino';
import type { Clock, ClockListener } from '../clock/clock.ts';
import { stopClocks } from '../clock/deadlines.ts';
import { nextRedraw } from '../clock/redraws.ts';
import { type Slot, slotsOf } from '../commands/saves/queries.ts';
import { outageOf } from '../db/outage.ts';
import type { Database } from '../db/tables.ts';
import { UnreadableSave } from '../game/save/format.ts';
import { isForVisitorAlone } from '../sessions/audience.ts';
import { achievementNotice, newFeats } from '../sessions/feats.ts';
import { finaleOf, newRecordOf } from '../sessions/finale.ts';
import { isOverdue, planInterruption, planVisit, unchanged } from '../sessions/plans.ts';
import { openRiddleKey } from '../sessions/questions.ts';
import type { Catalog } from './catalog.ts';
import type { Commit, TurnRecord } from './commit.ts';
import { Delivery } from './delivery.ts';
import { type LoadedRun, mayPlay, note, type Plan, pageOf, sit } from './loaded-run.ts';
import { inferPeaks } from './peaks.ts';
import { findRun, type MessageHandle, type Run } from './queries.ts';
import { Queues } from './queues.ts';
import { recordOf } from './record.ts';
import type { Action, Announcer, Aside, Display, Messenger, Visit } from './request.ts';
import { TurnFailure } from './turn-failure.ts';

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

/** What a turn leaves to do once the run's queue has moved on. */
interface Outcome<Shown> {
  aside?: Aside;
  showing?: Promise<Shown>;
}

const NO_SUCH_GAME = 'That game is no longer here. Type `/play` to start or resume yours.';
/** A turn that took this long has met an overloaded process, which a drawing and an upload would not help. */
const PICTURE_WITHIN_MS = 1000;

/** One turn from end to end: load, step, commit, set the alarm, show. */
export class Sessions implements ClockListener {
  private readonly parts: SessionParts;
  private readonly queues = new Queues();
  private readonly delivery: Delivery;
  private readonly redrawing = new Set<Promise<boolean>>();

  constructor(parts: SessionParts) {
    this.parts = parts;
    this.delivery = new Delivery({
      messenger: parts.messenger,
      amend: (runId, change): Promise<unknown> => this.amend(runId, change),
      refresh: (runId): void => void this.refresh(runId),
    });
  }

  /** Shows the outcome through the visit, or returns an aside for the caller to send. */
  async act(runId: string, visit: Visit, action: Action): Promise<Aside | undefined> {
    const failure =
      (wasStored: boolean) =>
      (error: unknown): never => {
        throw error instanceof TurnFailure ? error : new TurnFailure(runId, action, error, wasStored);
      };
    const { aside, showing } = await this.queues
      .run(runId, () => this.playTurn(runId, visit, action))
      .catch(failure(false));
    await showing?.catch(failure(true));
    return aside;
  }

  async expire(runId: string, isStillFair: () => boolean): Promise<boolean | undefined> {
    let dueAt: number | undefined;
    const isShown = await this.unattended(runId, async (run) => {
      if (!isOverdue(run) || !isStillFair()) return {};
      dueAt = Math.min(run.progress.dueAt ?? Infinity, run.party?.voteDueAt ?? Infinity);
      const loaded = await this.open(run);
      const plan = loaded && planInterruption(loaded);
      if (loaded && plan) return this.settleAndRedraw(loaded, plan);
      // A game that cannot be opened cannot be lost either, and must not be swept up every second.
      await stopClocks(this.parts.db, runId);
      return {};
    });
    if (dueAt !== undefined) this.parts.onAlarm?.(Date.now() - dueAt);
    return isShown;
  }

  async refresh(runId: string): Promise<boolean> {
    const isShown = await this.unattended(runId, async (run) => {
      const loaded = await this.open(run);
      // Only an alarm may end a battle, since only an alarm has asked whether the player could have moved.
      return loaded ? this.settleAndRedraw(loaded, planInterruption(loaded, 0) ?? {}) : {};
    });
    return isShown ?? true;
  }

  /** Changes a run's row as it is now, in its turn. Never rejects. */
  async amend(runId: string, change: (run: Run) => Omit<TurnRecord, 'run'>): Promise<void> {
    await this.unattended(runId, async (run) => {
      const changes = change(run);
      if (Object.keys(changes).length > 0) await this.commit({ run, ...changes });
      return {};
    });
  }

  removeMessage(screens: MessageHandle[]): Promise<void> {
    return this.parts.messenger.remove(screens);
  }

  /** Resolves when no turn is in flight, nor any edit that no interaction waits for. */
  async idle(): Promise<void> {
    await this.queues.idle();
    await Promise.all(this.redrawing);
  }

  private async playTurn(runId: string, visit: Visit, action: Action): Promise<Outcome<unknown>> {
    const { db, clock } = this.parts;
    await clock.resumeIfPaused(visit.player.shardKey);
    const run = await this.orAbsent(findRun(db, runId));
    const loaded = run && (await this.open(run));
    if (!run || !loaded || run.serverId !== visit.player.serverId) return note(NO_SUCH_GAME);
    if (!mayPlay(run, visit.player) && !(run.party && action.type === 'join'))
      return { aside: { kind: 'stranger', campaign: loaded.campaign, run } };

    // A repeat stores nothing: its token may own a note or an older message, and not the live screen.
    const isRepeat = run.messageState.interactionIds.includes(visit.interactionId);
    // A move is in time if it arrived in time, however long it then waited.
    const interruption = isRepeat ? undefined : planInterruption(loaded, visit.screen.issuedAt);
    if (interruption && run.party) {
      // The party's turn is not this member's. It goes first, and then they count as having come just after it.
      await this.settleAndRedraw(loaded, interruption);
      const riddleKey = visit.revision === undefined ? openRiddleKey(loaded) : visit.riddleKey;
      return this.playTurn(
        runId,
        { ...visit, revision: visit.revision ?? run.progress.revision, riddleKey },
        action,
      );
    }
    const readSlots = (): Promise<Slot[]> => slotsOf(db, runId);
    const plan = isRepeat
      ? unchanged(loaded, {})
      : (interruption ?? (await planVisit(loaded, visit, action, readSlots)));
    // Someone who is turned away leaves no trace.
    if (plan.aside && !mayPlay(run, visit.player)) return plan;
    plan.isForVisitorAlone = isForVisitorAlone(run, visit, plan);
    const display = await this.settle(loaded, plan, isRepeat ? undefined : visit);
    if (display === 'conflict') return this.playTurn(runId, visit, { type: 'look' });
    if (!display) return plan;

    display.isHurried = Date.now() - visit.screen.issuedAt >= PICTURE_WITHIN_MS;
    if (plan.isForVisitorAlone) {
      if (plan.advance || plan.party) void this.redraw({ ...display, notice: undefined });
      return { showing: visit.show({ ...display, isCopy: true }) };
    }
    const isElsewhere = ({ messageId }: MessageHandle): boolean =>
      !messageId || messageId !== visit.screen.messageId;
    const isPlacedAnew = !isRepeat && (visit.revision === undefined || !visit.screen.messageId);
    return {
      showing: this.delivery.answer(
        display,
        visit,
        isPlacedAnew ? run.messageState.screens.filter(isElsewhere) : [],
      ),
    };
  }

  /** Stores a plan and returns what to show. The view is built first, so a state that breaks it is never kept. */
  private async settle(
    loaded: LoadedRun,
    plan: Plan,
    visit?: Visit,
  ): Promise<Display | 'conflict' | undefined> {
    const { db, clock, announcer } = this.parts;
    const { campaign } = loaded;
    const page = pageOf(loaded, plan);
    const shownAt = Date.now();
    const record = recordOf(loaded, plan, clock.nextDeadline(), visit);
    if (!visit && plan.advance) record.redrawAt = nextRedraw();
    if (record.feats?.length) record.feats = await newFeats(db, loaded.run, record.feats);
    const {
      progress = loaded.run.progress,
      messageState = loaded.run.messageState,
      party = loaded.run.party,
    } = record;
    const run: Run = { ...loaded.run, progress, messageState, party };
    if ((record.progress || record.messageState || record.party) && !(await this.commit(record)))
      return 'conflict';
    for (const dueAt of [record.progress?.dueAt, record.party?.voteDueAt]) {
      if (dueAt) clock.arm(run.shardKey, dueAt);
    }
    if (page?.kind === 'game' && page.view.ended && progress.ranked) {
      page.finale = await finaleOf(db, run).catch((error: unknown) => {
        throw new TurnFailure(run.id, { type: 'look' }, error, true);
      });
      const newRecord = newRecordOf(campaign, record, page.finale);
      if (newRecord) announcer?.newRecord(newRecord);
    }
    return (
      page && { run, campaign, page, shownAt, notice: achievementNotice(campaign, record) ?? plan.notice }
    );
  }

  private async settleAndRedraw(loaded: LoadedRun, plan: Plan): Promise<Outcome<boolean>> {
    const display = await this.settle(loaded, plan);
    return { showing: typeof display === 'object' ? this.redraw(display) : Promise.resolve(!display) };
  }

  private redraw(display: Display): Promise<boolean> {
    const redrawing = this.delivery.redraw(display).finally(() => this.redrawing.delete(redrawing));
    this.redrawing.add(redrawing);
    return redrawing;
  }

  private async unattended(
    runId: string,
    job: (run: Run) => Promise<Outcome<boolean>>,
  ): Promise<boolean | undefined> {
    const { db, log } = this.parts;
    try {
      const { showing } = await this.queues.run(runId, async (): Promise<Outcome<boolean>> => {
        const run = await this.orAbsent(findRun(db, runId));
        return run ? job(run) : {};
      });
      return await showing;
    } catch (error) {
      log.error({ err: error, runId, input: 'clock' }, 'A turn failed');
      // The fault is this run's own, and would come back with every sweep.
      if (!outageOf(error)) await Promise.allSettled([stopClocks(db, runId)]);
      return false;
    }
  }

  /** Nothing if the run's campaign is no longer installed. */
  private async open(run: Run): Promise<LoadedRun | undefined> {
    const campaign = this.parts.catalog.find(run.campaignId);
    const loaded = campaign && sit(run, campaign);
    if (loaded && !run.progress.peaks && !(loaded.game instanceof UnreadableSave))
      run.progress.peaks = await inferPeaks(this.parts.db, run, loaded.game.state.score);
    return loaded;
  }

  private commit(record: TurnRecord): Promise<boolean> {
    return this.orAbsent(this.parts.commit(record));
  }

  /** A player whom the database has failed must not lose on time for it. One damaged row is no outage. */
  private async orAbsent<Result>(query: Promise<Result>): Promise<Result> {
    try {
      return await query;
    } catch (error) {
      if (outageOf(error)) this.parts.clock.noteAbsence();
      throw error;
    }
  }
}
