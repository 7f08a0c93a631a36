import type { TurnRequest } from './request.ts';
import type { Action } from './run.ts';

/** Carries what is needed to replay a turn that threw: the run, and the input. */
export class TurnFailure extends Error {
  readonly runId: string;
  readonly action: Action;
  /** The turn was committed, and only showing it failed. */
  readonly wasStored: boolean;

  constructor({ runId, action }: TurnRequest, cause: unknown, wasStored: boolean) {
    super('A turn failed', { cause });
    this.runId = runId;
    this.action = action;
    this.wasStored = wasStored;
  }
}
