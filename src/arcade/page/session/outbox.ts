import {
  isWorthResending,
  type RefusalCause,
  type Result,
  type ResultRequest,
  ROUTES,
} from '../../protocol.ts';
import type { Account } from './account.ts';
import { saved } from './saved.ts';
import { Store } from './store.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** After one of these the level cannot rank, but without its ticket it still counts as finished. */
const TICKET_FAULTS: (RefusalCause | undefined)[] = ['bad-ticket', 'spent-ticket', 'too-early'];

export type Delivery =
  | { status: 'sending' | 'kept' }
  | { status: 'arrived'; result: Result; whyUnranked?: string }
  | { status: 'refused'; message: string };

interface Entry {
  id: string;
  request: ResultRequest;
  whyUnranked?: string;
}

/** Finished levels stay in the browser, through a reload too, until the server has answered for them. */
export class Outbox {
  readonly #account: Account;
  readonly #entries: Store<Entry[]>;
  readonly #deliveries = new Map<string, Store<Delivery>>();
  #isSending = false;
  #retryMs = FIRST_RETRY_MS;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(account: Account) {
    this.#account = account;
    this.#entries = saved<Entry[]>(`outbox.${account.storageKey}`, []);
    addEventListener('online', () => void this.flush());
  }

  waitingFor(gameId: string): ResultRequest[] {
    return this.#entries.get().flatMap(({ request }) => (request.gameId === gameId ? request : []));
  }

  send(request: ResultRequest): Store<Delivery> {
    const id = `${Date.now()}.${Math.random()}`;
    const delivery = new Store<Delivery>({ status: 'sending' });
    this.#deliveries.set(id, delivery);
    this.#entries.set([...this.#entries.get(), { id, request }]);
    void this.flush();
    return delivery;
  }

  async flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#retry);
    let [entry] = this.#entries.get();
    while (entry && (await this.#deliver(entry))) [entry] = this.#entries.get();
    this.#isSending = false;
    this.#retryMs = entry ? Math.min(this.#retryMs * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    if (!entry) return;
    for (const delivery of this.#deliveries.values()) delivery.set({ status: 'kept' });
    this.#retry = setTimeout(() => void this.flush(), this.#retryMs);
  }

  /** Whether the server answered. */
  async #deliver({ id, request, whyUnranked }: Entry): Promise<boolean> {
    const answer = await this.#account.request<Result>(ROUTES.results, request);
    if (!('status' in answer)) this.#settle(id, { status: 'arrived', result: answer.body, whyUnranked });
    else if (isWorthResending(answer.status) || !answer.refused?.cause) return false;
    else if (request.ticket && TICKET_FAULTS.includes(answer.refused.cause)) {
      const unranked = {
        id,
        request: { ...request, ticket: undefined },
        whyUnranked: answer.refused.message,
      };
      this.#entries.set(this.#entries.get().map((entry) => (entry.id === id ? unranked : entry)));
    } else this.#settle(id, { status: 'refused', message: answer.refused.message });
    return true;
  }

  #settle(id: string, delivery: Delivery): void {
    this.#entries.set(this.#entries.get().filter((entry) => entry.id !== id));
    this.#deliveries.get(id)?.set(delivery);
    this.#deliveries.delete(id);
  }
}
