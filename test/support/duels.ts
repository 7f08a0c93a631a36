import type { Answer, Message } from '../../src/playground/discord/local-discord.ts';
import { finish, skip } from './descents.ts';
import { buttonsOf, messageOf, type Player, textOf } from './player.ts';
import { eventually, type World } from './world.ts';

/** A duel's public message. */
export class DuelPost {
  readonly id: string;
  private readonly viewer: Player;

  constructor(viewer: Player, answer: Answer) {
    this.viewer = viewer;
    this.id = messageOf(answer).id;
  }

  get message(): Message {
    return this.viewer.discord.message(this.id) as Message;
  }

  get text(): string {
    return textOf(this.message);
  }

  /** Presses Accept or Play, and waits for the private screen that follows. */
  async enter(player: Player, label = 'Play my descent'): Promise<string> {
    skip(100);
    const seen = new Set(player.discord.messages(player.seat).map(({ id }) => id));
    const fresh = () => player.discord.messages(player.seat).find(({ id }) => !seen.has(id));
    await player.click(label, this.message);
    await eventually(fresh).toBeDefined();
    return player.read({ kind: 'message', message: fresh() } as Answer);
  }
}

export function challengeAnswer(from: Player, to: Player | string): Promise<Answer> {
  return from.discord.command(from.seat, 'duel', { opponent: typeof to === 'string' ? to : to.seat.user.id });
}

export async function challenge(from: Player, to: Player): Promise<DuelPost> {
  const post = new DuelPost(from, await challengeAnswer(from, to));
  if (buttonsOf(post.message).length === 0) throw new Error(`No challenge was posted:\n${post.text}`);
  return post;
}

/** A whole duel, which the challenger wins. */
export async function beat(world: World, winner: Player, loser: Player): Promise<DuelPost> {
  const post = await challenge(winner, loser);
  await post.enter(loser, 'Accept');
  await finish(world, loser);
  await post.enter(winner);
  await finish(world, winner, 40);
  await eventually(() => post.text).toContain('wins by');
  return post;
}
