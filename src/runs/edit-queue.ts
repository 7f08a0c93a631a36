import { within } from '../clock/within.ts';

/** An edit that takes longer than this no longer holds up the next. */
const STALLED_AFTER_MS = 1000;

export interface Edit<Result> {
  /** Only an edit of a known message can give way to a newer one. */
  messageId?: string;
  send(): Promise<Result>;
  skip(): Promise<Result>;
}

interface Lane {
  waiting: Edit<unknown>[];
  isDraining: boolean;
  inFlight: number;
  newest?: Edit<unknown>;
}

/** Sends each run's edits in order. Of those that wait for the same message, only the newest is sent. */
export class EditQueue {
  private readonly lanes = new Map<string, Lane>();
  private readonly onOvertaken: (runId: string) => void;

  /** `onOvertaken` hears of a stalled edit that may have landed on top of a newer one. */
  constructor(onOvertaken: (runId: string) => void) {
    this.onOvertaken = onOvertaken;
  }

  add<Result>(runId: string, { messageId, send, skip }: Edit<Result>): Promise<Result> {
    const lane = this.lanes.get(runId) ?? { waiting: [], isDraining: false, inFlight: 0 };
    this.lanes.set(runId, lane);
    if (messageId && lane.waiting.at(-1)?.messageId === messageId) void lane.waiting.pop()?.skip();
    return new Promise((resolve, reject) => {
      lane.waiting.push({
        messageId,
        send: (): Promise<void> => send().then(resolve, reject),
        skip: (): Promise<void> => skip().then(resolve, reject),
      });
      if (!lane.isDraining) void this.drain(runId, lane);
    });
  }

  private async drain(runId: string, lane: Lane): Promise<void> {
    lane.isDraining = true;
    for (let edit = lane.waiting.shift(); edit; edit = lane.waiting.shift())
      await within(STALLED_AFTER_MS, this.send(runId, lane, edit));
    lane.isDraining = false;
    this.dropIfIdle(runId, lane);
  }

  private async send(runId: string, lane: Lane, edit: Edit<unknown>): Promise<void> {
    lane.newest = edit;
    lane.inFlight += 1;
    await edit.send();
    lane.inFlight -= 1;
    // The last to land must be the newest.
    if (lane.newest !== edit && lane.inFlight === 0 && lane.waiting.length === 0) this.onOvertaken(runId);
    this.dropIfIdle(runId, lane);
  }

  private dropIfIdle(runId: string, { isDraining, inFlight }: Lane): void {
    if (!isDraining && inFlight === 0) this.lanes.delete(runId);
  }
}
