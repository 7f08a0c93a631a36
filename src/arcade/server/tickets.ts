import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../runs/calendar.ts';
import type { LevelRef } from '../protocol.ts';
import { Refusal } from './refusal.ts';
import type { Session } from './sessions.ts';
import { Signer } from './signer.ts';

/** For this long a ticket can rank a result, and so must be remembered once it is spent. */
export const TICKET_LIFE_MS = 30 * DAY_MS;

/** One player's start of one level. */
export interface TicketClaims extends LevelRef {
  id: string;
  userId: string;
  serverId: string;
  issuedAt: number;
}

/** Tickets are signed and not stored, so starting a level over and over writes nothing. */
export class Tickets {
  private readonly signer: Signer<TicketClaims>;

  constructor(secret: string) {
    this.signer = new Signer(secret, 'ticket');
  }

  issue({ userId, serverId }: Session, { gameId, levelId }: LevelRef): string {
    return this.signer.sign({ id: randomUUID(), userId, serverId, gameId, levelId, issuedAt: Date.now() });
  }

  /** The session may be a later one, in another server: a result that was kept goes where it was played. */
  read(token: string, { userId }: Session, { gameId, levelId }: LevelRef): TicketClaims {
    const ticket = this.signer.read(token);
    if (ticket?.userId !== userId || ticket.gameId !== gameId || ticket.levelId !== levelId)
      throw new Refusal('bad-ticket');
    return ticket;
  }
}
