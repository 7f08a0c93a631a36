import type { Outage } from '../db/outage.ts';

export type InteractionKind = 'click' | 'command' | 'autocomplete';
export type RefusalReason = 'limit' | 'autocomplete_limit' | 'stopping' | 'duplicate' | 'expired';
export type FailureCause = Outage | 'discord' | 'other';

/** Hears how interactions went. It is told nothing of who sent them. */
export interface InteractionObserver {
  handled(kind: InteractionKind, ms: number): void;
  refused(reason: RefusalReason): void;
  failed(cause: FailureCause): void;
}
