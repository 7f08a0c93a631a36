import { sql } from 'kysely';
import { openDatabase } from '../src/db/database.ts';
import type { Database } from '../src/db/tables.ts';
import type { Game } from '../src/game/kernel/state.ts';
import { encodeSave } from '../src/game/save/format.ts';
import type { Answer, Channel, Message, Seat } from '../src/playground/discord/local-discord.ts';
import { newRun } from '../src/runs/new-run.ts';
import { insertRun } from '../src/runs/queries.ts';
import type { Run } from '../src/runs/run.ts';
import { actionOf } from '../src/runs/run.ts';
import { shardKeyOf } from '../src/runs/server-ids.ts';
import { actionId } from '../src/ui/button-ids.ts';
import { messageOf } from '../test/support/player.ts';
import type { Harness } from './harness.ts';

/** A ranked game that is in the database before the bot starts, and its player. */
export class StoredGame {
  readonly seat: Seat;
  readonly run: Run;
  private readonly harness: Harness;

  constructor(harness: Harness, seat: Seat, run: Run) {
    this.harness = harness;
    this.seat = seat;
    this.run = run;
  }

  get moves(): number {
    return this.run.progress.revision;
  }

  async open(): Promise<Message> {
    return messageOf(
      await this.harness.discord.command(this.seat, 'play', { campaign: this.run.campaignId }),
    );
  }

  /** Plays one move on any message of the channel, and gives the screen that follows. */
  async choose(message: Message, id: string, text?: string): Promise<Message> {
    const { discord } = this.harness;
    const action = actionOf(text ? 'box' : 'choose', id);
    let answer: Answer = await discord.click(this.seat, message, actionId(this.run, action));
    if (text && answer.kind === 'modal') answer = await discord.submit(this.seat, answer.modal, { text });
    this.run.progress.revision += 1;
    return messageOf(answer);
  }

  /** So that a refusal or an apology is never counted as a move. */
  expectPlayed(screen: Message): void {
    const shown = JSON.stringify(screen.components);
    if (!shown.includes(actionId(this.run, actionOf('help'))))
      throw new Error(`No move was played: ${shown}`);
  }
}

/** For filling a database before a measurement, which needs no durability. */
export async function prepare(harness: Harness, job: (db: Database) => Promise<unknown>): Promise<void> {
  const db = await openDatabase(harness.databasePath);
  await sql`pragma synchronous = off`.execute(db);
  await job(db);
  await sql`pragma synchronous = full`.execute(db);
  await db.destroy();
}

/** Deals the games out over the harness's servers, in turn. */
export async function storeGames(harness: Harness, games: Game[]): Promise<StoredGame[]> {
  const stored: StoredGame[] = [];
  const saves = new Map([...new Set(games)].map((game) => [game, encodeSave(game.state)]));
  await prepare(harness, async (db) => {
    for (const [index, game] of games.entries()) {
      const channel = harness.channels[index % harness.channels.length] as Channel;
      const user = harness.discord.addUser(`Player ${index}`);
      const serverId = channel.server?.id ?? '';
      const player = { serverId, userId: user.id, name: user.name, shardKey: shardKeyOf(serverId) };
      const run = newRun('solo', player, game.campaign, {});
      run.progress.state = saves.get(game) ?? '';
      await insertRun(db, run);
      stored.push(new StoredGame(harness, { user, channel }, run));
    }
  });
  return stored;
}
