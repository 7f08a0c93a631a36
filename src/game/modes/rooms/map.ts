import { STEP } from '../../exploration/directions.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Line } from '../../kernel/events.ts';
import type { MapView } from '../../kernel/mode.ts';
import type { Game } from '../../kernel/state.ts';
import type { MapSquare } from '../../pictures/map.ts';
import { seenRooms } from './choices.ts';
import { doorwaysOf, isGuarded, roamerIn, waysFrom } from './contents.ts';
import type { RoomFrame } from './schema.ts';

const MOST_EXITS_LISTED = 12;

function markOf(game: Game, roomId: string, here: string): MapSquare['mark'] {
  if (roomId === here) return 'here';
  if (entry(game.campaign, 'rooms', roomId).gate) return isGuarded(game, roomId) ? 'guarded' : 'gate';
  return roamerIn(game, roomId) ? 'danger' : undefined;
}

function knownSquare(game: Game, roomId: string, here: string): MapSquare {
  const room = entry(game.campaign, 'rooms', roomId);
  return {
    at: room.at,
    colour: entry(game.campaign, 'zones', room.zone).colour,
    label: `${room.number}`,
    icon: room.picture?.subject.icon,
    mark: markOf(game, roomId, here),
    hero: roomId === here ? game.campaign.about.picture?.hero : undefined,
    links: doorwaysOf(game, roomId),
  };
}

const NOTES: Record<string, string> = {
  here: ' (you)',
  gate: ' (gate, passed)',
  guarded: ' (gate)',
  danger: ' (monster)',
};

function zoneLines(game: Game, known: string[], here: string): Line[] {
  return Object.entries(game.campaign.zones).flatMap(([zoneId, zone]): Line[] => {
    const names = known.flatMap((id) => {
      const room = entry(game.campaign, 'rooms', id);
      return room.zone === zoneId
        ? [`${room.number} ${room.name}${NOTES[markOf(game, id, here) ?? ''] ?? ''}`]
        : [];
    });
    return names.length > 0 ? [{ text: `**${zone.name}:** ${names.join(', ')}`, tone: 'aside' }] : [];
  });
}

/** Only what the player has seen. Beyond an exit not yet taken, it knows no more than the exit's own warning. */
export function roomsMap(game: Game, { id: here }: RoomFrame): MapView {
  const { rooms } = game.campaign;
  const seen = seenRooms(game);
  const known = Object.keys(rooms).filter((id) => seen.has(id));
  const untaken = known.flatMap((id) =>
    waysFrom(game, id).flatMap((way) =>
      seen.has(way.exit.to) ? [] : [{ ...way, from: entry(game.campaign, 'rooms', id) }],
    ),
  );
  const beyond = untaken.map(({ from, direction, exit, shut }): MapSquare => {
    const [x, y] = STEP[direction];
    const mark = !shut && isGuarded(game, exit.to) ? 'guarded' : 'unexplored';
    return { at: [from.at[0] + x, from.at[1] + y], colour: '#535866', mark, links: [] };
  });
  const exits = untaken.map(({ from, direction, shut, puzzle }, index) => {
    const gate = beyond[index]?.mark === 'guarded' && 'a gate';
    const note = (shut && 'shut') || (puzzle && 'a puzzle') || gate;
    return `${direction} from ${from.name}${note ? ` (${note})` : ''}`;
  });
  const title = entry(game.campaign, 'rooms', here).name;
  const caption = `${known.length} of ${Object.keys(rooms).length} rooms seen`;
  return {
    lines: [
      { icon: '📍', text: `You are in **${title}**. ${caption}; forward is up.` },
      {
        icon: '❔',
        text: `Exits not yet taken: ${exits.slice(-MOST_EXITS_LISTED).join('; ') || 'none in sight'}.`,
      },
      ...zoneLines(game, known, here),
    ],
    picture: {
      kind: 'map',
      title,
      caption,
      up: 'Forward',
      alt: `A map. ${caption}. You are in ${title}. Exits not yet taken: ${exits.length}.`,
      squares: [...beyond, ...known.map((id) => knownSquare(game, id, here))],
    },
  };
}
