import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { compileLevel } from '../../../src/game/arcade/content/levels.ts';
import { arcadeSections } from '../../../src/game/arcade/content/schema.ts';
import type { ArcadeLevel } from '../../../src/game/arcade/level.ts';
import type { ArcadeState } from '../../../src/game/arcade/state.ts';
import { startLevel, tick } from '../../../src/game/arcade/tick.ts';

export const pibs = findBundledCampaign('pibs');

export function sourceOf(map: string, more: object = {}) {
  return arcadeSections.arcade.parse({ level: { map, par: 10, ...more } }).level;
}

export function levelOf(map: string, more: object = {}) {
  return compileLevel(pibs, 'freshers-week', sourceOf(map, more));
}

/** Plays a level and keeps every state. */
export function playing(level: ArcadeLevel, options = {}) {
  const states = [startLevel(level, options)];
  const game = {
    states,
    get state() {
      return states.at(-1);
    },
    get hero() {
      return game.state.hero;
    },
    hold(keys: number, ticks: number) {
      for (let count = 0; count < ticks; count++) states.push(tick(level, game.state, keys));
      return game;
    },
    until(keys: number, isDone: (state: ArcadeState) => unknown) {
      for (let count = 0; !isDone(game.state); count++) {
        if (count > 3000) throw new Error('It never happened');
        game.hold(keys, 1);
      }
      return game;
    },
    /** The ticks on which an event happened. */
    when: (type: string) =>
      states.filter(({ events }) => events.some((event) => event.type === type)).map((state) => state.tick),
    /** The most tiles that the hero has been above the start. */
    peak: () => (level.start.y - Math.min(...states.map(({ hero }) => hero.y))) / 1024,
  };
  return game;
}
