import type { UserFlags } from 'discord.js';
import {
  type ActivityInstance,
  ClientRefusal,
  type LocalDiscord,
  type Seat,
} from '../discord/local-discord.ts';
import { userPayload } from '../discord/payloads.ts';
import type { Reply } from './protocol.ts';

/** One page's place in an instance of the Activity, and what Discord's client does for the frame there. */
export class ActivitySeat {
  readonly instance: ActivityInstance;
  readonly #discord: LocalDiscord;
  readonly #seat: Seat;

  constructor(discord: LocalDiscord, seat: Seat, instance: ActivityInstance) {
    this.#discord = discord;
    this.#seat = seat;
    this.instance = instance;
  }

  open(path: string): Reply {
    const { id, location, users } = this.instance;
    const activity = { path, clientId: this.#discord.applicationId, instanceId: id, location };
    return { kind: 'activity', activity, participants: users.map(userPayload) };
  }

  /** The playground's players consent to whatever they are asked. */
  authorize(clientId: string, scopes: string[]): Reply {
    if (clientId !== this.#discord.applicationId) throw new ClientRefusal('Invalid client id');
    if (scopes.length === 0) throw new ClientRefusal('No scope was asked for');
    return { kind: 'authorized', code: this.#discord.authorize(this.#seat.user, scopes) };
  }

  authenticate(accessToken: string): Reply {
    const grant = this.#discord.grantOf(accessToken);
    if (grant?.user !== this.#seat.user) throw new ClientRefusal('Invalid access token');
    return {
      kind: 'authenticated',
      access_token: accessToken,
      expires: new Date(grant.expiresAt).toISOString(),
      scopes: grant.scopes,
      user: { ...userPayload(grant.user), public_flags: 0 as UserFlags },
      application: { id: this.#discord.applicationId, name: 'Gatebound', description: '' },
    };
  }

  leave(): void {
    this.#discord.leaveActivity(this.#seat);
  }
}
