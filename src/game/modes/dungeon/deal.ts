import { type Campaign, entry } from '../../kernel/campaign.ts';
import { pick, roll } from '../../kernel/dice.ts';
import type { Game, GameState } from '../../kernel/state.ts';
import { dealRelics } from './relics.ts';
import { shareOf, todaysEncounters, turnOf } from './rotation.ts';
import type { Depth, Encounter, Twist } from './schema.ts';

export const SIDES = ['left', 'forward', 'right'] as const;
export type DoorSide = (typeof SIDES)[number];

interface Dealer extends Game {
  twist: Twist;
  /** The encounters whose turn it is. */
  deck: string[];
  /** The rooms, monsters and encounters dealt so far. */
  used: Set<string>;
}

/** The draws that name content, by the first word of their key. */
const DRAWN_FROM = { twist: 'twists', door: 'encounters', room: 'rooms' } as const;

export function isDealtAt({ depths: [first, last] }: Encounter, number: number): boolean {
  return first <= number && number <= last;
}

/** Draws from the first list that has anything in it. */
function drawFirst(state: GameState, ...lists: string[][]): string {
  return pick(state, lists.find(({ length }) => length > 0) ?? []);
}

function drawRoom({ state, used }: Dealer, { rooms }: Depth): string {
  const fresh = rooms.filter((id) => !used.has(`room:${id}`));
  const room = drawFirst(state, fresh, rooms);
  used.add(`room:${room}`);
  return room;
}

function drawEncounter(dealer: Dealer, number: number, wanted: string[], beside: string[]): string {
  const { campaign, state, twist, deck, used } = dealer;
  const of = (id: string): Encounter => entry(campaign, 'encounters', id);
  const others = deck.filter((id) => !beside.includes(id));
  const lastFight = Math.max(...others.map((id) => (of(id).kind === 'fight' ? of(id).depths[1] : 0)));
  const fightNumber = Math.max(number, Math.min(number + twist.deeper, lastFight));
  const fresh = others.filter((id) => {
    const { kind } = of(id);
    const isAllowed = !used.has(id) && !twist.without.includes(kind);
    return isAllowed && isDealtAt(of(id), kind === 'fight' ? fightNumber : number);
  });
  const fitting = fresh.filter((id) => wanted.includes(id) || wanted.includes(of(id).kind));
  const isAlike = (a: Encounter, b: Encounter): boolean => (a.monster ?? a.kind) === (b.monster ?? b.kind);
  const unlike = (ids: string[]): string[] =>
    ids.filter((id) => !beside.some((other) => isAlike(of(id), of(other))));
  const unmet = fitting.filter((id) => !used.has(`monster:${of(id).monster}`));
  // Only a fight can be met twice: the rest pay once.
  const fights = others.filter((id) => of(id).monster && isDealtAt(of(id), number));
  const id = drawFirst(state, unlike(unmet), unlike(fitting), fitting, unlike(fresh), fresh, fights);
  used.add(id);
  if (of(id).monster) used.add(`monster:${of(id).monster}`);
  return id;
}

function dealDoors(dealer: Dealer, depthId: string, number: number): void {
  const { campaign, state, twist } = dealer;
  const depth = entry(campaign, 'depths', depthId);
  const hasThird = depth.ways.length > 2 && (twist.favours || roll(state, 100) < depth.thirdWay);
  let free: DoorSide[] = hasThird ? [...SIDES] : ['left', 'right'];
  const dealt: string[] = [];
  for (const [index, way] of depth.ways.slice(0, free.length).entries()) {
    const isLast = number === Object.keys(campaign.depths).length;
    const wanted = index === 2 && twist.favours && !isLast ? [twist.favours] : way;
    const id = drawEncounter(dealer, number, wanted, dealt);
    const side = pick(state, free);
    free = free.filter((other) => other !== side);
    dealt.push(id);
    state.draws[`door:${depthId}:${side}`] = id;
    state.draws[`room:${depthId}:${side}`] =
      entry(campaign, 'encounters', id).room ?? drawRoom(dealer, depth);
  }
}

function isStillGood(campaign: Campaign, draws: GameState['draws']): boolean {
  const isKnown = ([key, id]: [string, string]): boolean => {
    const section = DRAWN_FROM[key.split(':')[0] as keyof typeof DRAWN_FROM];
    return !section || id in campaign[section];
  };
  const hasDoors = (depthId: string, index: number): boolean =>
    index === 0 || `door:${depthId}:left` in draws;
  return (
    'twist' in draws && Object.entries(draws).every(isKnown) && Object.keys(campaign.depths).every(hasDoors)
  );
}

/** Gives each puzzle behind a door a riddle, unless it has one. */
function dealRiddles(game: Game): void {
  const { campaign, state } = game;
  const keys = Object.entries(state.draws).flatMap(([key, id]) => {
    const puzzle = (key.startsWith('door:') && campaign.encounters[id]?.puzzle) || '';
    const isWanted = campaign.puzzles[puzzle]?.kind === 'riddle';
    return isWanted && !campaign.riddles[state.draws[`riddle:${puzzle}`] ?? ''] ? [`riddle:${puzzle}`] : [];
  });
  if (keys.length === 0) return;
  const pool = Object.keys(campaign.riddles).filter((id) => !campaign.riddles[id]?.retired);
  const share = shareOf(game, pool);
  for (const key of keys) {
    const taken = Object.entries(state.draws).flatMap(([other, id]) =>
      other.startsWith('riddle:') ? [id] : [],
    );
    state.draws[key] = drawFirst(
      state,
      ...[share, pool].map((ids) => ids.filter((id) => !taken.includes(id))),
    );
  }
}

function dealDay(game: Game, top: string, below: string[]): void {
  const { campaign, state } = game;
  for (const key of Object.keys(state.draws)) if (/^(door|room):/.test(key)) delete state.draws[key];
  const kept = state.draws.twist ?? '';
  const twists = Object.keys(campaign.twists);
  const twistId = kept in campaign.twists ? kept : (twists[turnOf(state) % twists.length] as string);
  state.draws.twist = twistId;
  const twist = entry(campaign, 'twists', twistId);
  const dealer: Dealer = { campaign, state, twist, deck: todaysEncounters(game), used: new Set() };
  state.draws[`room:${top}:forward`] = drawRoom(dealer, entry(campaign, 'depths', top));
  for (const [index, depthId] of below.entries()) dealDoors(dealer, depthId, index + 2);
  // A run that began without relics goes on without them.
  if (!kept) dealRelics(game);
}

/** Lays out the whole day before the first step, so that no choice can change what is behind a door. */
export function dealDungeon(game: Game): void {
  const [top, ...below] = Object.keys(game.campaign.depths);
  if (!top) return;
  if (!isStillGood(game.campaign, game.state.draws)) dealDay(game, top, below);
  dealRiddles(game);
}
