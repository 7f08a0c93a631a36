import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import { CELL } from '../../../game/arcade/level.ts';
import type { ArcadeEventType, ArcadeState } from '../../../game/arcade/state.ts';
import { type Point, TICKS_PER_SECOND } from '../../../game/arcade/units.ts';
import { CONFETTI } from '../../../render/platformer/overlays.ts';
import { GOLD, GREEN, RED, WHITE } from '../../../render/platformer/theme.ts';
import { inTiles, type Moment, tremble } from './moment.ts';
import { Particles, particleStamp, type Shape } from './particles.ts';
import type { View } from './view.ts';

type Burst = [shape: Shape, colour: string, count?: number, speed?: number, lift?: number];

const DUST = '#fff8ecc0';
const FOAM = '#dff3ff';
const CELEBRATION = CONFETTI.map((colour): Burst => ['scrap', colour, 7, 7, 11]);

/** What is thrown from the feet of whatever caused the event. */
const AT_FEET: Partial<Record<ArcadeEventType, Burst[]>> = {
  jump: [['puff', DUST, 3, 2, 0.6]],
  land: [['puff', DUST, 6, 3.5, 0.6]],
  spring: [['puff', DUST, 6, 4, 2]],
  crumble: [['drop', '#d9c7a0', 4, 2]],
  fall: [['spark', RED, 8, 4, 12]],
};

const AT_MIDDLE: Partial<Record<ArcadeEventType, Burst[]>> = {
  splash: [['drop', FOAM, 10, 3.5, 8]],
  blocked: [['drop', WHITE, 4, 4]],
  kill: [
    ['puff', WHITE, 8, 4],
    ['spark', GOLD, 5, 7],
  ],
  point: [
    ['ring', GOLD],
    ['spark', GOLD, 6, 5],
  ],
  weapon: [
    ['ring', GREEN],
    ['spark', GREEN, 10, 6],
  ],
  secret: [
    ['ring', WHITE],
    ['spark', '#67e8f9', 16, 8],
  ],
  checkpoint: [
    ['ring', GREEN],
    ['spark', GREEN, 8, 3, 7],
  ],
  blast: [
    ['puff', '#4b5563', 12, 8],
    ['spark', GOLD, 8, 11],
  ],
  bossHit: [
    ['ring', WHITE],
    ['scrap', WHITE, 6, 5, 8],
    ['spark', GOLD, 5, 8],
  ],
  bossPhase: [['spark', RED, 12, 10]],
  bossBeaten: CELEBRATION,
  hurt: [
    ['ring', RED],
    ['spark', WHITE, 8, 7],
  ],
  respawn: [
    ['ring', WHITE],
    ['puff', WHITE, 8, 3],
  ],
  won: CELEBRATION,
};

/** In tiles. */
const SHAKES: [ArcadeEventType, number][] = [
  ['hurt', 0.2],
  ['fall', 0.14],
  ['blast', 0.16],
  ['bossHit', 0.08],
  ['bossWake', 0.12],
  ['bossBeaten', 0.25],
];
const SHAKE_SECONDS = 0.3;

export function paintParticlesAhead(view: View): void {
  for (const [shape, colour] of [...Object.values(AT_FEET), ...Object.values(AT_MIDDLE)].flat())
    particleStamp(view, shape, colour);
}

/** Remembers what has lately happened, for all that is drawn because of it. */
export class Effects {
  readonly particles = new Particles();
  private readonly latest = new Map<ArcadeEventType, Point & { seconds: number }>();
  private tick = -1;

  constructor(private readonly level: ArcadeLevel) {}

  /** Takes each tick once, however often it is shown. */
  notice(state: ArcadeState): void {
    if (state.tick === this.tick) return;
    if (state.tick < this.tick) {
      this.latest.clear();
      this.particles.clear();
    }
    this.tick = state.tick;
    const seconds = (state.tick - 1) / TICKS_PER_SECOND;
    const scatter = (bursts: Burst[] = [], { x, y }: Point, above: number): void => {
      for (const [shape, colour, ...flight] of bursts)
        this.particles.burst(seconds, shape, colour, x, y - above, ...flight);
    };
    for (const event of state.events) {
      this.latest.set(event.type, { ...event, seconds });
      scatter(AT_FEET[event.type], inTiles(event), 0.08);
      scatter(AT_MIDDLE[event.type], inTiles(event), event.type === 'blocked' ? 0.1 : 0.5);
    }
    const hero = inTiles(state.hero);
    const { cells, width } = this.level;
    const isSubmerged = (cells[Math.floor(hero.y - 1.8) * width + Math.floor(hero.x)] ?? 0) & CELL.water;
    if (state.hero.pose === 'run' && state.tick % 9 === 0) scatter([['puff', DUST, 1, 0.6, 0.8]], hero, 0.08);
    if (isSubmerged && state.tick % 16 === 0) scatter([['bubble', FOAM, 1, 0.5, 0.5]], hero, 0.8);
  }

  /** The seconds since the last such event. */
  since(type: ArcadeEventType, seconds: number): number {
    return Math.max(0, seconds - (this.latest.get(type)?.seconds ?? Number.NEGATIVE_INFINITY));
  }

  /** Falls from 1, as the event happens, to 0 when `span` seconds have passed. */
  fading(type: ArcadeEventType, seconds: number, span: number): number {
    return Math.max(0, 1 - this.since(type, seconds) / span);
  }

  placeOf(type: ArcadeEventType): Point | undefined {
    return this.latest.get(type);
  }

  shake(moment: Moment): Point {
    let strength = 0;
    for (const [type, most] of SHAKES) strength += most * this.fading(type, moment.seconds, SHAKE_SECONDS);
    return { x: tremble(moment, 17) * strength, y: tremble(moment, 13, 1) * strength * 0.7 };
  }
}
