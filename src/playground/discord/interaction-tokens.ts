import { randomBytes } from 'node:crypto';
import type { InteractionResponseType, InteractionType } from 'discord.js';
import { refusal } from './errors.ts';
import type { InstallOwners, Seat } from './model.ts';
import type { WallClock } from './wall-clock.ts';

export const ACKNOWLEDGE_WITHIN_MS = 3000;
const TOKEN_LIFETIME_MS = 15 * 60_000;
/** Keeps memory bounded under a load test, at the price of expiring its oldest tokens early. */
const MAX_LIVE_TOKENS = 200_000;
const FORGET_EVERY = 1000;

/** Holds ids rather than messages, since one is kept for every click of the last 15 minutes. */
export type Interaction = {
  readonly id: string;
  readonly token: string;
  readonly type: InteractionType;
  readonly seat: Seat;
  readonly owners: InstallOwners;
  /** Every message that it makes is private, whatever the bot asks for. */
  readonly forcesEphemeral: boolean;
  readonly createdAt: number;
  /** The message that was clicked, or that the modal was opened from. */
  readonly sourceId: string | undefined;
  acknowledgedWith?: InteractionResponseType;
  /** The message that `@original` means. */
  originalId?: string;
  /** The Activity's instance, if the answer was to launch it. */
  instanceId?: string;
  followUps: number;
};

type Origin = Pick<Interaction, 'type' | 'seat' | 'owners' | 'forcesEphemeral' | 'sourceId'>;

/** Issues interaction tokens, and decides what each is still good for. */
export class InteractionTokens {
  readonly #byToken = new Map<string, Interaction>();
  readonly #clock: WallClock;
  #issued = 0;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  issue({ type, seat, owners, forcesEphemeral, sourceId }: Origin): Interaction {
    if (++this.#issued % FORGET_EVERY === 0) this.#forgetOldest();
    const token = randomBytes(30).toString('base64url');
    const interaction = {
      id: this.#clock.nextId(),
      token,
      type,
      seat,
      owners,
      forcesEphemeral,
      sourceId,
      followUps: 0,
      createdAt: this.#clock.now(),
    };
    this.#byToken.set(token, interaction);
    return interaction;
  }

  forCallback(id: string, token: string): Interaction {
    const interaction = this.#live(token);
    if (interaction?.id !== id) throw refusal('unknownInteraction');
    if (interaction.acknowledgedWith) throw refusal('alreadyAcknowledged');
    if (this.#age(interaction) >= ACKNOWLEDGE_WITHIN_MS) throw refusal('unknownInteraction');
    return interaction;
  }

  /** An unknown token gets the same answer as an expired one, which is what makes forgetting safe. */
  forWebhook(token: string): Interaction {
    const interaction = this.#live(token);
    if (!interaction) throw refusal('invalidToken');
    if (!interaction.acknowledgedWith) throw refusal('unknownWebhook');
    return interaction;
  }

  #live(token: string): Interaction | undefined {
    const interaction = this.#byToken.get(token);
    return interaction && this.#age(interaction) < TOKEN_LIFETIME_MS ? interaction : undefined;
  }

  #age(interaction: Interaction): number {
    return this.#clock.now() - interaction.createdAt;
  }

  #forgetOldest(): void {
    for (const token of this.#byToken.keys()) {
      if (this.#live(token) && this.#byToken.size <= MAX_LIVE_TOKENS) return;
      this.#byToken.delete(token);
    }
  }
}
