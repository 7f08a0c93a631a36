import { setTimeout as sleep } from 'node:timers/promises';
import type { Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { noteScreen } from '../ui/notes.ts';
import { InFlightLimit } from './in-flight-limit.ts';
import type { InteractionKind, RefusalReason } from './observer.ts';
import { DiscordResponder } from './responder.ts';
import { isAnswerable, type RouterParts, route } from './router.ts';

/** For one player, in all the servers of this process. Suggestions have as many places again. */
export const MOST_IN_FLIGHT = 5;
/** Beyond this Discord is not taking refusals either, and more would only pile up. */
const MOST_REFUSALS_IN_FLIGHT = 1000;
const ANSWER_WITHIN_MS = 3000;
const IDS_REMEMBERED = 20_000;

const TOO_FAST = 'Too many at once, so that one was not played. Wait for an answer, then go on.';
const STOPPING =
  'Gatebound is restarting. Your game is safe: in a moment, type `/play` to see where you are.';

function kindOf(interaction: Interaction): InteractionKind {
  if (interaction.isAutocomplete()) return 'autocomplete';
  return interaction.isCommand() ? 'command' : 'click';
}

/** Lets an interaction in or turns it away, without a look at the database. */
export class InteractionGate {
  /** The shards that are on their way back. What they missed arrives before they count as back. */
  readonly reconnecting = new Set<number>();
  isClosed = false;
  private readonly parts: RouterParts;
  private readonly moves = new InFlightLimit(MOST_IN_FLIGHT);
  private readonly suggestions = new InFlightLimit(MOST_IN_FLIGHT);
  private readonly seen = new LRUCache<string, true>({ max: IDS_REMEMBERED });
  private readonly handling = new Set<Promise<void>>();
  private readonly refusing = new Set<Promise<void>>();

  constructor(parts: RouterParts) {
    this.parts = parts;
  }

  receive(interaction: Interaction): void {
    const { observer } = this.parts;
    // A second delivery must neither take a place nor play a move that the first was told had not been played.
    if (this.seen.has(interaction.id)) {
      observer.refused('duplicate');
      return;
    }
    this.seen.set(interaction.id, true);
    if (this.isExpiredReplay(interaction)) {
      observer.refused('expired');
      return;
    }
    const kind = kindOf(interaction);
    const isMove = kind !== 'autocomplete';
    const release = !this.isClosed && (isMove ? this.moves : this.suggestions).take(interaction.user.id);
    if (!release) {
      const limit = isMove ? 'limit' : 'autocomplete_limit';
      this.refuse(interaction, this.isClosed ? 'stopping' : limit);
      return;
    }
    const arrivedAt = performance.now();
    // The place is free once the answer sets out: the player may see it long before Discord confirms it.
    const handling = route(this.parts, interaction, release).then(() => {
      release();
      this.handling.delete(handling);
      observer.handled(kind, performance.now() - arrivedAt);
    });
    this.handling.add(handling);
  }

  /** Turns away whoever comes from now on, and resolves when those who were let in have their answers. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.handling);
  }

  async refusalsSent(): Promise<void> {
    await Promise.all(this.refusing);
  }

  /**
   * A resume replays what the bot missed, even if Discord has since told the player that it failed, and they
   * have sent it again. Only a replay is judged by its age, so that a host whose clock is wrong can still play.
   */
  private isExpiredReplay({ createdTimestamp }: Interaction): boolean {
    return this.reconnecting.size > 0 && Date.now() - createdTimestamp >= ANSWER_WITHIN_MS;
  }

  private refuse(interaction: Interaction, reason: RefusalReason): void {
    this.parts.observer.refused(reason);
    if (this.refusing.size >= MOST_REFUSALS_IN_FLIGHT) return;
    const refusing = this.sendRefusal(interaction, reason === 'stopping' ? STOPPING : TOO_FAST)
      .catch((error: unknown) => this.parts.log.debug({ err: error }, 'A refusal went unsent'))
      .finally(() => this.refusing.delete(refusing));
    this.refusing.add(refusing);
  }

  private async sendRefusal(interaction: Interaction, reason: string): Promise<void> {
    if (interaction.isAutocomplete()) return interaction.respond([]);
    if (!isAnswerable(interaction)) return;
    await sleep(this.parts.refuseAfterMs);
    await new DiscordResponder(interaction).post(noteScreen({ reason }), true);
  }
}
