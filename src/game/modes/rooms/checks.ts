import { DIRECTIONS, type Direction, STEP } from '../../exploration/directions.ts';
import { reachThrough } from '../../exploration/interactables.ts';
import type { Room } from '../../exploration/rooms.ts';
import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Problem, Reach } from '../../kernel/checks.ts';
import { checkInteractables } from '../../words/labels.ts';

const OPPOSITE: Record<Direction, Direction> = {
  forward: 'back',
  back: 'forward',
  left: 'right',
  right: 'left',
};

function* checkExits(campaign: Campaign, id: string, room: Room): Generator<Problem> {
  for (const direction of DIRECTIONS) {
    const exit = room.exits[direction];
    if (!exit) continue;
    const path = ['rooms', id, 'exits', direction];
    const next = entry(campaign, 'rooms', exit.to);
    const square = room.at.map((coordinate, axis) => coordinate + (STEP[direction][axis] ?? 0));
    if (`${next.at}` !== `${square}`) {
      yield { path, message: `"${exit.to}" should stand at [${square}], not [${next.at}]` };
    } else if (!next.ending && next.exits[OPPOSITE[direction]]?.to !== id) {
      yield { path, message: `"${exit.to}" has no ${OPPOSITE[direction]} exit in return` };
    }
  }
}

function endsWithout(campaign: Campaign, avoided?: string): boolean {
  const reached = new Set([campaign.about.start]);
  for (const id of reached) {
    if (id === avoided) continue;
    const room = entry(campaign, 'rooms', id);
    if (room.ending) return true;
    for (const exit of Object.values(room.exits)) reached.add(exit.to);
  }
  return false;
}

function* checkPlaced(campaign: Campaign, section: 'roamers' | 'caches'): Generator<Problem> {
  const earlier: string[][] = [];
  for (const [id, { rooms }] of Object.entries(campaign[section])) {
    const path = [section, id, 'rooms'];
    for (const roomId of rooms) {
      const { gate, ending } = entry(campaign, 'rooms', roomId);
      if (gate || ending || roomId === campaign.about.start) {
        yield {
          path,
          message: `"${roomId}" is the first room, the last or a gate's, where nothing is placed`,
        };
      }
    }
    const rivals = earlier.filter((theirs) => theirs.some((roomId) => rooms.includes(roomId)));
    if (rivals.length >= new Set(rooms).size)
      yield { path, message: 'others may fill all of these; add a room' };
    earlier.push(rooms);
  }
}

export function* checkRooms(campaign: Campaign): Generator<Problem> {
  yield* checkInteractables(campaign, 'rooms');
  for (const id of Object.keys(campaign.caches))
    if (id in campaign.roamers) yield { path: ['caches', id], message: 'a roamer has this id too' };
  if (!(campaign.about.start in campaign.rooms)) return;
  const owners = new Map<string, string>();
  for (const [id, room] of Object.entries(campaign.rooms)) {
    for (const key of ['at', 'number'] as const) {
      const owner = owners.get(`${key} ${room[key]}`);
      if (owner) yield { path: ['rooms', id, key], message: `"${owner}" has this too` };
      owners.set(`${key} ${room[key]}`, id);
    }
    yield* checkExits(campaign, id, room);
    if (room.gate && endsWithout(campaign, id)) {
      yield { path: ['rooms', id, 'gate'], message: 'this gate can be bypassed' };
    }
  }
  if (!endsWithout(campaign))
    yield { path: ['about', 'start'], message: 'no ending can be reached from here' };
  yield* checkPlaced(campaign, 'roamers');
  yield* checkPlaced(campaign, 'caches');
}

export function reachRooms(reach: Reach, { caches, roamers }: Campaign): void {
  for (const { items, first, things, gate, exits } of reach.entries('rooms')) {
    reachThrough(reach, Object.values(things));
    reach.apply([...first, ...(gate?.reward ?? [])]);
    reach.add({ items: Object.keys(items), dialogues: gate?.dialogue, monsters: gate?.monster });
    for (const { when, puzzle, to } of Object.values(exits))
      if (reach.allows(when)) reach.add({ puzzles: puzzle, rooms: to });
  }
  const isPlaceable = ({ rooms }: { rooms: string[] }): boolean =>
    rooms.every((id) => reach.has('rooms', id));
  reachThrough(reach, Object.values(caches).filter(isPlaceable));
  for (const { monster, loot } of Object.values(roamers).filter(isPlaceable)) {
    reach.add({ monsters: monster });
    reach.apply(loot);
  }
}
