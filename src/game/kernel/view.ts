import type { Choice } from './choice.ts';
import { holds } from './conditions.ts';
import type { GameEvent, Line } from './events.ts';
import { describeItem } from './item-text.ts';
import { type Held, heldItems, takesSlot } from './items.ts';
import { type Meter, type Modes, modeOf, type Scene } from './mode.ts';
import { rankOf } from './ranks.ts';
import type { Game, PlayStyle } from './state.ts';
import { choicesIn, destinationsIn, isTimedIn } from './step.ts';

export interface Belongings {
  slots: number;
  carried: Line[];
  gear: Line[];
}

/** All that the player may know. */
export interface View extends Scene {
  /** What happened on the way to this scene, and then in it. */
  before: Line[];
  after: Line[];
  hero: Meter;
  /** Level, magic, gold and the weapon in hand, where the campaign has them. */
  standing: string[];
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
  return events.flatMap((event) => (event.type === 'say' ? [event.line] : []));
}

function belongingsOf(game: Game): Belongings {
  const describe = ({ id, item, count }: Held): Line => {
    const magazine = item.kind === 'weapon' && item.magazine;
    const rounds = magazine ? ` · ${game.state.hero.loaded[id] ?? 0}/${magazine.size} loaded` : '';
    const flavour = item.kind === 'weapon' || item.kind === 'spell' ? '' : ` *${item.text}*`;
    return { text: `${describeItem(game.campaign, id, count)}${rounds}${flavour}` };
  };
  const held = heldItems(game);
  return {
    slots: game.campaign.about.hero.bagSlots,
    carried: held.filter(({ item }) => takesSlot(item)).map(describe),
    gear: held.filter(({ item }) => !takesSlot(item)).map(describe),
  };
}

function standingOf(game: Game): string[] {
  const { magic, gold, xp, wielded } = game.state.hero;
  const { items, shops } = game.campaign;
  const rank = rankOf(game);
  return [
    rank.magic > 0 && `Magic **${magic}/${rank.magic}**`,
    game.campaign.about.hero.levels.length > 0 &&
      `Level ${rank.number}${rank.nextAt ? ` (${xp}/${rank.nextAt})` : ''}`,
    Object.keys(shops).length > 0 && `Gold **${gold}**`,
    items[wielded ?? '']?.name,
  ].filter((fact) => typeof fact === 'string');
}

export function viewIn(modes: Modes, game: Game, events: GameEvent[]): View {
  const { state } = game;
  const { about } = game.campaign;
  const blank: Scene = { title: about.title, place: about.subtitle, colour: '#535866', body: [], guide: [] };
  const scene = state.frames.reduce(
    (beneath, frame) => modeOf(modes, frame).scene(game, frame, beneath, events),
    blank,
  );
  const sceneStart = events.findLastIndex(({ type }) => type === 'sceneChange') + 1;
  return {
    before: linesAmong(events.slice(0, sceneStart)),
    ...scene,
    after: linesAmong(events.slice(sceneStart)),
    hero: { name: about.hero.name, value: state.hero.health, max: state.hero.maxHealth },
    standing: standingOf(game),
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
}
