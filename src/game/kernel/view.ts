import { type Belongings, belongingsOf, statsOf } from '../inventory/describe.ts';
import type { Choice } from './choice.ts';
import { holds } from './conditions.ts';
import type { GameEvent, Line } from './events.ts';
import { type HealthBar, type Modes, modeOf, type Scene } from './mode.ts';
import type { Game, PlayStyle } from './state.ts';
import { choicesIn, destinationsIn, isTimedIn } from './step.ts';

/** All that the player may know. */
export interface View extends Scene {
  /** What happened on the way to this scene, and then in it. */
  before: Line[];
  after: Line[];
  hero: HealthBar;
  /** Level, magic, gold and the weapon in hand, where the campaign has them. */
  stats: string[];
  score: number;
  scoreChange: number;
  turns: number;
  defeats: number;
  style: PlayStyle;
  choices: Choice[];
  timed: boolean;
  ended: boolean;
  /** Why the story does not allow saving yet. */
  saveBarred?: string;
  /** Only the menus show these, so they are worked out on demand. */
  belongings(): Belongings;
  destinations(): Choice[];
}

function linesAmong(events: GameEvent[]): Line[] {
  return events.filter((event) => event.type === 'say').map(({ line }) => line);
}

export function viewIn(modes: Modes, game: Game, events: GameEvent[]): View {
  const { state } = game;
  const { about } = game.campaign;
  const blank: Scene = { title: about.title, place: about.subtitle, colour: '#535866', body: [], guide: [] };
  const scene = state.frames.reduce(
    (beneath, frame) => modeOf(modes, frame).scene(game, frame, beneath, events),
    blank,
  );
  for (const name in modes)
    scene.picture = modes[name]?.afterPicture?.(game, scene.picture, events) ?? scene.picture;
  const sceneStart = events.findLastIndex(({ type }) => type === 'sceneChange') + 1;
  const rest = {
    before: linesAmong(events.slice(0, sceneStart)),
    after: linesAmong(events.slice(sceneStart)),
    hero: { name: about.hero.name, value: state.hero.health, max: state.hero.maxHealth },
    stats: statsOf(game),
    score: state.score,
    scoreChange: events.reduce((sum, event) => sum + (event.type === 'score' ? event.points : 0), 0),
    turns: state.attemptCosts.turns,
    defeats: state.attemptCosts.defeats,
    style: state.style,
    choices: choicesIn(modes, game),
    timed: isTimedIn(modes, game),
    ended: state.ended,
    saveBarred: holds(state, about.saving?.when) ? undefined : about.saving?.otherwise,
    belongings: (): Belongings => belongingsOf(game),
    destinations: (): Choice[] => destinationsIn(modes, game),
  };
  // Quicker than a spread among other keys.
  return Object.assign(rest, scene);
}
