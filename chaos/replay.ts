import { start, step, view } from '../src/game/engine.ts';
import type { Input } from '../src/game/kernel/choice.ts';
import type { Played } from '../src/game/kernel/step.ts';
import { type Diary, hasCountdown, type Sight } from './record.ts';

/** One revision of a game, and the input that led to it. */
export interface Link extends Played {
  revision: number;
  input?: Input;
}

/** Works out a player's game from their seed and their moves, with the pure engine and nothing of the bot. */
export class Replay {
  readonly links: Link[];
  private readonly diary: Diary;

  constructor(diary: Diary, firstRevision: number) {
    this.diary = diary;
    this.links = [{ revision: firstRevision, state: start(diary.campaign, diary.seed), events: [] }];
  }

  get newest(): Link {
    return this.links.at(-1) as Link;
  }

  at(revision: number): Link | undefined {
    return this.links.find((link) => link.revision === revision);
  }

  /** Says whether the player's moves, each played at most once, and the clock can account for a screen. */
  follow(sight: Sight): boolean {
    const known = this.at(sight.revision);
    if (known) return this.shows(known, sight);
    const path = this.pathTo(sight, this.newest);
    this.links.push(...(path ?? []));
    return path !== undefined;
  }

  /** A move with no answer may or may not have been played, so both are tried. */
  private pathTo(sight: Sight, from: Link): Link[] | undefined {
    if (from.revision >= sight.revision) return this.shows(from, sight) ? [] : undefined;
    const sent = this.diary.moves.filter(({ revision, at }) => revision === from.revision && at <= sight.at);
    for (const input of [...sent.map((move) => move.input), { type: 'timeout' } as const]) {
      const played = step(this.diary.campaign, from.state, input);
      if ('refusal' in played) continue;
      const link = { ...played, input, revision: from.revision + 1 };
      const rest = this.pathTo(sight, link);
      if (rest) return [link, ...rest];
    }
    return undefined;
  }

  private shows({ state, events, revision }: Link, sight: Sight): boolean {
    const { title, before, body, after, score, hero, foe, vitals, timed } = view(
      this.diary.campaign,
      state,
      events,
    );
    const expected = [
      `## ${title}`,
      `Score **${score.toLocaleString('en-US')}**`,
      vitals ?? `**${hero.value}/${hero.max}**`,
      foe ? `**${foe.value}/${foe.max}** ${foe.name}` : '',
      ...[...before, ...body, ...after].map(({ text }) => text),
    ];
    return (
      revision === sight.revision &&
      timed === hasCountdown(sight) &&
      expected.every((words) => sight.text.includes(words))
    );
  }
}
