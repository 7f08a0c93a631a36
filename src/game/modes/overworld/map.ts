import { currentGoal } from '../../exploration/progress.ts';
import { entry } from '../../kernel/campaign.ts';
import { isSet } from '../../kernel/conditions.ts';
import type { MapView } from '../../kernel/mode.ts';
import type { Game } from '../../kernel/state.ts';
import type { MapSquare } from '../../pictures/map.ts';
import { describeGoal } from './scene.ts';
import type { AreaFrame } from './schema.ts';
import {
  isSameSquare,
  openHeadings,
  placeAt,
  placesIn,
  type Square,
  squareText,
  walksFrom,
} from './squares.ts';

function squareOf(game: Game, frame: AreaFrame, square: Square): MapSquare {
  const area = entry(game.campaign, 'areas', frame.id);
  const [placeId, place] = placeAt(game.campaign, frame.id, square) ?? [];
  const isKnown = isSet(game.state, `seen:${placeId}`);
  const marks: [unknown, MapSquare['mark']][] = [
    [isSameSquare(square, frame.at), 'here'],
    [placeId && placeId === currentGoal(game)?.at, 'goal'],
    [place && !isKnown, 'unexplored'],
    [!place, 'path'],
  ];
  return {
    at: [square[0], -square[1]],
    colour: area.colour,
    icon: isKnown ? place?.picture?.subject.icon : undefined,
    hero: isSameSquare(square, frame.at) ? game.campaign.about.picture?.hero : undefined,
    mark: marks.find(([applies]) => applies)?.[1],
    links: openHeadings(area, square).map((direction) => ({ direction, isShut: false })),
  };
}

/** This area's ways and places, and beside them the journey: the areas in the order they are written. */
export function areaMap(game: Game, frame: AreaFrame): MapView {
  const { campaign, state } = game;
  const { name } = entry(campaign, 'areas', frame.id);
  const places = placesIn(campaign, frame.id).map(([id, place]) => {
    const isNamed = isSet(state, `seen:${id}`) || id === currentGoal(game)?.at;
    return `${isNamed ? place.name : 'somewhere not yet seen'} (${squareText(place.at)})`;
  });
  const areaIds = Object.keys(campaign.areas);
  const journey = Object.values(campaign.areas).map((area) => area.name);
  const stage = areaIds.indexOf(frame.id);
  const caption = `You are at ${squareText(frame.at)}`;
  return {
    lines: [
      { icon: '📍', text: `**${name}.** ${caption} (column, row); north is up.` },
      ...describeGoal(game, frame),
      { text: `**Places:** ${places.join('; ')}`, tone: 'aside' },
      {
        text: `**The journey:** ${journey.map((stop, n) => (n === stage ? `**${stop}**` : stop)).join(' → ')}`,
        tone: 'aside',
      },
    ],
    picture: {
      kind: 'map',
      title: name,
      caption,
      up: 'North',
      alt: `A map of ${name}, stage ${stage + 1} of ${journey.length} of the journey. ${caption}.`,
      journey: { stops: journey, stage },
      squares: walksFrom(campaign, frame.id, frame.at).map(({ to }) => squareOf(game, frame, to)),
    },
  };
}
