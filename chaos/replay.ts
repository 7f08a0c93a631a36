import { start, step, view } from '../src/game/engine.ts';
import type { Played } from '../src/game/kernel/step.ts';
import { chargeAttemptCosts } from '../src/game/save/reconcile.ts';
import { type GameLog, hasCountdown, hasPausedClock, type Move, type Screen } from './record.ts';

/** One revision of a game, and the input that led to it. */
export interface Turn extends Played {
  revision: number;
  input?: Move['input'];
}

/** Works out a player's game from their seed and their moves, with the pure engine and nothing of the bot. */
export class Replay {
  readonly turns: Turn[];
  private readonly log: GameLog;

  constructor(log: GameLog, firstRevision: number) {
    this.log = log;
    const state = start(log.campaign, log.seed, { style: log.style ?? 'classic' });
    this.turns = [{ revision: firstRevision, state, events: [] }];
  }

  get newest(): Turn {
    return this.turns.at(-1) as Turn;
  }

  at(revision: number): Turn | undefined {
    return this.turns.find((turn) => turn.revision === revision);
  }

  /** Says whether the player's moves, each played at most once, and the clock can account for a screen. */
  follow(screen: Screen): boolean {
    const known = this.at(screen.revision);
    if (known) return this.shows(known, screen);
    const path = this.pathTo(screen, this.newest);
    this.turns.push(...(path ?? []));
    return path !== undefined;
  }

  /** A move with no answer may or may not have been played, so both are tried. */
  private pathTo(screen: Screen, from: Turn): Turn[] | undefined {
    if (from.revision >= screen.revision) return this.shows(from, screen) ? [] : undefined;
    const sent = this.log.moves.filter(({ revision, at }) => revision === from.revision && at <= screen.at);
    const inputs = new Map(sent.map(({ input }) => [JSON.stringify(input), input]));
    for (const input of [...inputs.values(), { type: 'timeout' } as const]) {
      const played = this.play(from, input);
      if (!played) continue;
      const turn = { ...played, input, revision: from.revision + 1 };
      const rest = this.pathTo(screen, turn);
      if (rest) return [turn, ...rest];
    }
    return undefined;
  }

  private play({ state }: Turn, input: Move['input']): Played | undefined {
    const { campaign } = this.log;
    if (input.type === 'load') {
      const saved = this.at(input.savedAt);
      return saved && { state: chargeAttemptCosts(campaign, saved.state, state.attemptCosts), events: [] };
    }
    const played = step(campaign, state, input);
    return 'refusal' in played ? undefined : played;
  }

  private shows({ state, events, revision }: Turn, screen: Screen): boolean {
    const { title, before, body, after, score, hero, foe, vitals, timed } = view(
      this.log.campaign,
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
      revision === screen.revision &&
      timed === (hasCountdown(screen) || hasPausedClock(screen)) &&
      expected.every((words) => screen.text.includes(words))
    );
  }
}
