import { Failure } from '../../app/failure.ts';
import { LevelPainter } from '../../arcade/page/draw/level-painter.ts';
import { arcadeLevels } from '../../game/arcade/content/levels.ts';
import type { ArcadeLevel } from '../../game/arcade/level.ts';
import { isCurrent, parseLog } from '../../game/arcade/log.ts';
import type { ArcadeState } from '../../game/arcade/state.ts';
import { startLevel, tick } from '../../game/arcade/tick.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import { type Canvas, createCanvas } from '../../render/canvas/backend.ts';

const FRAMES = 12;
const SHEET_WIDTH = 1920;
const GAP = 4;
/** Long enough for the enemies near a place to appear. */
const SETTLING_TICKS = 9;

function parseSize(size: string): { width: number; height: number } {
  const [, width = 0, height = 0] = (/^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(size) ?? []).map(Number);
  if (Math.min(width, height) < 200 || Math.max(width, height) > 4000)
    throw new Failure(`"${size}" is not a size such as 1280x720, with sides from 200 to 4000`);
  return { width, height };
}

function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)] as Item,
  );
}

function statesOf(level: ArcadeLevel, keys: Iterable<number>, start = startLevel(level)): ArcadeState[] {
  const states = [start];
  for (const held of keys) states.push(tick(level, states.at(-1) as ArcadeState, held));
  return states;
}

/** For a level that has no winning log yet: the hero is set down at its pickups and checkpoints. */
function tourOf(level: ArcadeLevel): ArcadeState[] {
  const places = [level.start, ...level.checkpoints, ...level.pickups, level.exit].sort((a, b) => a.x - b.x);
  return spread(places, FRAMES).map(({ x, y }, index) => {
    const start = startLevel(level);
    const moved = { ...start, tick: index * 100, hero: { ...start.hero, x, y } };
    return statesOf(level, new Uint8Array(SETTLING_TICKS), moved).at(-1) as ArcadeState;
  });
}

/** A third of the frames go to the boss, if there is one. */
function framesOf(states: ArcadeState[]): ArcadeState[] {
  const isFight = ({ boss }: ArcadeState): boolean => boss?.mode === 'windUp' || boss?.mode === 'attack';
  const fight = spread(states.filter(isFight), FRAMES / 3);
  return [
    ...spread(
      states.filter((state) => !isFight(state)),
      FRAMES - fight.length,
    ),
    ...fight,
  ];
}

/** Frames of one arcade level along its winning log, as a screen of this size shows them. */
export function arcadeSheet(
  campaign: Campaign,
  levelId: string,
  size: string,
): { sheet: Canvas; count: number } {
  const levels = arcadeLevels(campaign);
  const level = levels.find(({ id }) => id === levelId.trim().toLowerCase());
  if (!level) {
    const known = levels.map(({ id }) => id).join(', ') || 'none';
    throw new Failure(`${campaign.about.id} has no arcade level "${levelId}". It has: ${known}`);
  }
  const { width, height } = parseSize(size);
  const log = parseLog(campaign.arcadeLogs?.[level.id]?.win ?? '');
  const isLogged = log && isCurrent(level, log);
  const states = isLogged ? statesOf(level, log.keys) : tourOf(level);
  const shown = new Set(isLogged ? framesOf(states) : states);

  const columns = width > height ? 3 : 6;
  const across = SHEET_WIDTH / columns;
  const down = Math.round((across * height) / width);
  const sheet = createCanvas(SHEET_WIDTH, Math.ceil(shown.size / columns) * down);
  const context = sheet.getContext('2d');
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.imageSmoothingQuality = 'high';
  const frame = createCanvas(width, height);
  const painter = new LevelPainter(frame.getContext('2d'), level, { width, height, pixelRatio: 1 });
  let count = 0;
  for (const state of states) {
    painter.advance(state, state, 1);
    if (!shown.has(state)) continue;
    // Otherwise the canvas would paint all earlier frames again beneath this one.
    frame.getContext('2d').reset();
    painter.draw(state, state, 1);
    const [x, y] = [(count % columns) * across, Math.floor(count / columns) * down];
    context.drawImage(frame, x + GAP / 2, y + GAP / 2, across - GAP, down - GAP);
    count++;
  }
  return { sheet, count };
}
