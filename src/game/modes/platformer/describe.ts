import type { Cell, Landing, PlatformerActor, PlatformerPicture } from './picture-data.ts';
import type { LookKind, TileKind } from './schema.ts';

/** Discord's limit for a picture's description. */
export const MAX_ALT = 1024;

const SIGHTS: TileKind[] = ['exit', 'gate', 'point', 'weapon', 'secret', 'checkpoint'];

type Shown = Omit<PlatformerPicture, 'alt'>;
type Namer = (kind: LookKind) => string;

export function whereIs([x, y]: Cell, [heroX, heroY]: Cell): string {
  const across = x !== heroX && `${Math.abs(x - heroX)} ${x < heroX ? 'left' : 'right'}`;
  const upward = y !== heroY && `${Math.abs(y - heroY)} ${y < heroY ? 'up' : 'down'}`;
  return [across, upward].filter(Boolean).join(' and ') || 'here';
}

function describeLanding(picture: Shown, { move, at, isHarmful }: Landing, name: Namer): string {
  const [x, y] = at;
  const isThere = (cell: Cell): boolean => cell[0] === x && cell[1] === y;
  const tile = picture.tiles[y]?.[x];
  const actor = picture.actors.find((other) => isThere(other.at));
  const facts = [
    whereIs(at, picture.hero.at),
    picture.origin[1] + y >= picture.levelSize[1] && 'in a pit',
    (tile === 'lava' || tile === 'water') && `in the ${name(tile)}`,
    actor && `on the ${name(actor.kind)}`,
    picture.marks.some(isThere) && 'on a mark',
    isHarmful && 'hurts',
  ];
  return `${move.replace('-', ' ')} lands ${facts.filter(Boolean).join(', ')}.`;
}

function describeActor({ kind, at, path, facing, fuse }: PlatformerActor, hero: Cell, name: Namer): string {
  const heading = path[0] && (path[0][1] > at[1] ? 'falling' : `going ${facing}`);
  return `${name(kind)}: ${[whereIs(at, hero), heading, fuse && `fuse ${fuse}`].filter(Boolean).join(', ')}.`;
}

/** The picture in words, counted from the hero. What matters most comes first, in case the rest does not fit. */
export function describeLevel(picture: Shown, name: Namer): string {
  const { hero, hud, origin, levelSize, rival } = picture;
  const distance = ([x, y]: Cell): number => Math.abs(x - hero.at[0]) + Math.abs(y - hero.at[1]);
  const marks = picture.marks.toSorted((a, b) => distance(a) - distance(b));
  const listMarks = (title: string, cells: Cell[]): string[] =>
    cells.length > 0 ? [`${title}: ${cells.map((cell) => whereIs(cell, hero.at)).join('; ')}.`] : [];
  const isNear = (cell: Cell): boolean => distance(cell) <= 3;
  const sights: string[] = [];
  picture.tiles.forEach((row, y) => {
    row.forEach((tile, x) => {
      if (SIGHTS.includes(tile)) sights.push(`${name(tile)}: ${whereIs([x, y], hero.at)}.`);
    });
  });
  const sentences = [
    `${hud.level}. You are in column ${origin[0] + hero.at[0] + 1} of ${levelSize[0]}.`,
    ...listMarks('Marks', marks.filter(isNear)),
    ...picture.landings.map((landing) => describeLanding(picture, landing, name)),
    ...picture.actors
      .toSorted((a, b) => distance(a.at) - distance(b.at))
      .map((actor) => describeActor(actor, hero.at, name)),
    ...sights,
    ...(rival ? [`${rival.name}: ${whereIs(rival.at, hero.at)}.`] : []),
    ...listMarks(
      'Farther marks',
      marks.filter((cell) => !isNear(cell)),
    ),
  ];
  return sentences
    .map((sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1))
    .reduce((text, sentence) => (text.length + sentence.length < MAX_ALT ? `${text} ${sentence}` : text));
}
