import type { LevelRow } from '../../commands/arcade/tables.ts';
import { restartIdleTime } from '../../commands/privacy/server-queries.ts';
import type { Database } from '../../db/tables.ts';
import { TICKS_PER_SECOND } from '../../game/arcade/units.ts';
import { Queues } from '../../runs/queues.ts';
import { recordName } from '../../runs/scores.ts';
import type { LevelRef, Result, ResultRequest } from '../protocol.ts';
import { digest } from './fingerprints.ts';
import type { Games } from './games.ts';
import { editionOf, recordGhost } from './ghosts.ts';
import { Refusal } from './refusal.ts';
import type { Replays } from './replays.ts';
import type { Session } from './sessions.ts';
import { enterBoards, recordProgress } from './store.ts';
import { TICKET_LIFE_MS, type TicketClaims, type Tickets } from './tickets.ts';
import type { Win } from './verdict.ts';

/** For a ticket that was asked for as the level began, and for processes whose clocks differ. */
const CLOCK_SLACK_MS = 1000;

interface Stored {
  answer: Result;
  isGhost: boolean;
}

export function levelRow(
  { serverId, userId }: Pick<Session, 'serverId' | 'userId'>,
  { gameId, levelId }: LevelRef,
): LevelRow {
  return { server_id: serverId, user_id: userId, game_id: gameId, level_id: levelId };
}

/** What a ticket was answered with, if it has been spent on this very log. */
async function earlierAnswer(db: Database, ticketId: string, log: string): Promise<Result | undefined> {
  const spent = await db
    .selectFrom('arcade_results')
    .select(['log_hash', 'answer'])
    .where('ticket_id', '=', ticketId)
    .executeTakeFirst();
  if (spent && spent.log_hash !== digest(log)) throw new Refusal('spent-ticket');
  return spent && JSON.parse(spent.answer);
}

async function isAnothersLog(db: Database, userId: string, { keysHash, pathHash }: Win): Promise<boolean> {
  const original = await db
    .selectFrom('arcade_results')
    .select('ticket_id')
    .where((is) => is('keys_hash', '=', keysHash).or('path_hash', '=', pathHash))
    .where('user_id', '!=', userId)
    .limit(1)
    .executeTakeFirst();
  return original !== undefined;
}

async function spend(
  db: Database,
  ticket: TicketClaims,
  log: string,
  { keysHash, pathHash }: Win,
  { answer, isGhost }: Stored,
): Promise<void> {
  await db
    .insertInto('arcade_results')
    .values({
      ...levelRow(ticket, ticket),
      ticket_id: ticket.id,
      log_hash: digest(log),
      keys_hash: keysHash,
      path_hash: pathHash,
      answer: JSON.stringify(answer),
      expires_at: isGhost ? null : Date.now() + TICKET_LIFE_MS,
    })
    .execute();
}

/** Turns a log into progress and a place on the boards, or into a refusal that changes nothing. */
export class Results {
  private readonly db: Database;
  private readonly games: Games;
  private readonly tickets: Tickets;
  private readonly replays: Replays;
  private readonly players = new Queues();

  constructor(db: Database, games: Games, tickets: Tickets, replays: Replays) {
    this.db = db;
    this.games = games;
    this.tickets = tickets;
    this.replays = replays;
  }

  /** One at a time for each player, so that nobody holds more than one place in the queue of replays. */
  submit(session: Session, request: ResultRequest): Promise<Result> {
    const arrivedAt = Date.now();
    return this.players.run(session.userId, () => this.judge(session, request, arrivedAt));
  }

  idle(): Promise<void> {
    return this.players.idle();
  }

  private async judge(session: Session, request: ResultRequest, arrivedAt: number): Promise<Result> {
    const ticket =
      request.ticket === undefined ? undefined : this.tickets.read(request.ticket, session, request);
    const earlier = ticket && (await earlierAnswer(this.db, ticket.id, request.log));
    if (earlier) return earlier;

    const row = levelRow(ticket ?? session, request);
    await this.games.requireOn(row.server_id, request.gameId);
    const age = ticket ? arrivedAt - ticket.issuedAt : Number.POSITIVE_INFINITY;
    const win = await this.replays.judge(request, ((age + CLOCK_SLACK_MS) * TICKS_PER_SECOND) / 1000);
    const canRank = ticket && age < TICKET_LIFE_MS && !win.isAssisted;
    const store = async (trx: Database): Promise<Result> => {
      if (await isAnothersLog(trx, session.userId, win)) throw new Refusal('copied');
      await recordName(trx, row.server_id, row.user_id, session.name);
      await restartIdleTime(trx, row.server_id, Date.now());
      await recordProgress(trx, row, win.result.hasSecret);
      const ranked = canRank
        ? await this.rank(trx, row, request, win)
        : { answer: win.result, isGhost: false };
      if (ticket) await spend(trx, ticket, request.log, win, ranked);
      return ranked.answer;
    };
    try {
      return await this.db.transaction().execute(store);
    } catch (error) {
      // Another process may have spent the ticket meanwhile, and then its key has undone this transaction.
      const answer = ticket && (await earlierAnswer(this.db, ticket.id, request.log));
      if (answer) return answer;
      throw error;
    }
  }

  private async rank(trx: Database, row: LevelRow, request: ResultRequest, { result }: Win): Promise<Stored> {
    const ghost = { edition: editionOf(this.games.level(request)), ticks: result.ticks, log: request.log };
    const levelIds = this.games.levels(request.gameId).map(({ id }) => id);
    return {
      answer: { ...result, ranking: await enterBoards(trx, row, result, levelIds) },
      isGhost: await recordGhost(trx, row, ghost),
    };
  }
}
