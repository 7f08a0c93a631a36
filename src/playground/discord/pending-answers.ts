import type { Answer, Message, Outcome } from './model.ts';
import type { WallClock } from './wall-clock.ts';

type Pending = {
  resolve: (answer: Answer) => void;
  deferred: boolean;
  deadline: number;
  sourceId?: string;
  /** What a later click on the same message made of it. */
  overtakenBy?: Message;
  timer?: NodeJS.Timeout;
};

/** The users who are still waiting to see something happen. */
export class PendingAnswers {
  readonly #pending = new Map<string, Pending>();
  readonly #clock: WallClock;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  wait(interactionId: string, deadline: number, sourceId?: string): Promise<Answer> {
    return new Promise((resolve) => {
      this.#pending.set(interactionId, { resolve, deferred: false, deadline, sourceId });
      this.#watch(interactionId);
    });
  }

  defer(interactionId: string, deadline: number): void {
    const pending = this.#pending.get(interactionId);
    if (!pending) return;
    pending.deferred = true;
    pending.deadline = deadline;
    if (pending.overtakenBy) this.settle(interactionId, { kind: 'update', message: pending.overtakenBy });
    else this.#watch(interactionId);
  }

  /** A click that was only acknowledged has its answer once a later click changes the same message. */
  updated(interactionId: string, message: Message): void {
    this.settle(interactionId, { kind: 'update', message });
    for (const [earlierId, pending] of this.#pending) {
      if (earlierId > interactionId) break;
      if (pending.sourceId !== message.id) continue;
      pending.overtakenBy = message;
      if (pending.deferred) this.settle(earlierId, { kind: 'update', message });
    }
  }

  settle(interactionId: string, outcome: Outcome): void {
    const pending = this.#pending.get(interactionId);
    if (!pending) return;
    clearTimeout(pending.timer);
    this.#pending.delete(interactionId);
    // A turn later, so that the request which caused this has been answered and reported by then.
    setImmediate(pending.resolve, { interactionId, deferred: pending.deferred, ...outcome });
  }

  clockMoved(): void {
    for (const interactionId of this.#pending.keys()) this.#watch(interactionId);
  }

  abandonAll(): void {
    for (const interactionId of this.#pending.keys()) this.settle(interactionId, { kind: 'unanswered' });
  }

  #watch(interactionId: string): void {
    const pending = this.#pending.get(interactionId);
    if (!pending) return;
    clearTimeout(pending.timer);
    const remainingMs = pending.deadline - this.#clock.now();
    if (remainingMs <= 0) this.settle(interactionId, { kind: 'unanswered' });
    else pending.timer = setTimeout(() => this.#watch(interactionId), remainingMs);
  }
}
