import { heldItems, magazineOf } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Line } from '../../kernel/events.ts';
import type { Scene } from '../../kernel/mode.ts';
import { linesOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import { defeatPicture } from '../../pictures/place.ts';
import { describeDoor, KINDS } from './doors.ts';
import { depthPicture, victoryPicture } from './picture.ts';
import { describeRelicOffer, describeRelicsHeld, relicsOffered } from './relics.ts';
import { doorsFrom, effectsFor, numberOf, type RoomResult, resultsOf, roomAt, twistOf } from './route.ts';
import type { DungeonFrame, Meeting } from './schema.ts';

function markOf({ kind, outcome }: RoomResult): string {
  if (outcome === 'lost') return '💀';
  return outcome === 'left' ? '💨' : KINDS[kind].icon;
}

/** One mark a room. It tells the kinds of door taken, but not their sides or what was there. */
function trailLine(game: Game): string {
  const marks = ['🚪', ...resultsOf(game).map(markOf)];
  return Object.keys(game.campaign.depths)
    .map((_, index) => marks[index] ?? '⬛')
    .join('');
}

function describeKit(game: Game): string {
  const names = heldItems(game).flatMap(({ id, item, count }) => {
    const magazine = magazineOf(game, id);
    const shots = magazine?.ammo ? magazine.loaded + magazine.spare : undefined;
    if (shots !== undefined) return [`${item.name} (${shots} ${shots === 1 ? 'shot' : 'shots'})`];
    if (item.kind === 'potion') return [`${item.name} ×${count} (heals ${item.heals})`];
    return item.kind === 'weapon' ? [item.name] : [];
  });
  return `🎒 ${names.join(' · ')}`;
}

function endScene(game: Game, place: string): Scene {
  const { campaign, state } = game;
  const ending = { place, guide: [], recap: trailLine(game) };
  if (state.attemptCosts.defeats === 0) {
    const body = linesOf(game, campaign.about.victory);
    const picture = victoryPicture(campaign);
    return { ...ending, title: 'The End', colour: '#e0b060', body, picture, recap: `${ending.recap}🌅` };
  }
  const title = state.hero.health > 0 ? 'Out of Time' : 'Carried Out';
  const body = linesOf(game, campaign.about.defeat);
  return { ...ending, title, colour: '#8b1a1a', body, picture: defeatPicture(campaign) };
}

function prizeOf(game: Game, { id, rate }: Meeting): Scene['prize'] {
  const { loot, points } = entry(game.campaign, 'encounters', id);
  return { rate, extra: effectsFor(game, loot).reduce((sum, { score = 0 }) => sum + score, points) };
}

export function dungeonScene(game: Game, frame: DungeonFrame): Scene {
  const { campaign, state } = game;
  const { about } = campaign;
  const [twist, room, number] = [twistOf(game), roomAt(game, frame.id), numberOf(game, frame.id)];
  const place = `Room ${number} of ${Object.keys(campaign.depths).length} · ${twist.name}`;
  if (state.ended) return endScene(game, place);

  const relics = frame.meeting ? [] : relicsOffered(game, frame.id);
  const doors = frame.meeting || relics.length > 0 ? [] : doorsFrom(game, frame.id);
  const rule: Line = { icon: '🌀', text: `**Today’s twist: ${twist.name}.** ${twist.text}` };
  const reminders = frame.opening ? [] : [`🌀 ${twist.text}`, trailLine(game)];
  return {
    title: room.name,
    place,
    colour: entry(campaign, 'zones', room.zone).colour,
    picture: depthPicture(
      campaign,
      room,
      number,
      doors.map(({ side }) => side),
    ),
    opening: frame.opening
      ? { title: about.title, subtitle: about.subtitle, lines: [...linesOf(game, about.intro), rule] }
      : undefined,
    prize: frame.meeting && prizeOf(game, frame.meeting),
    body: linesOf(game, room.text),
    guide: [
      ...describeRelicOffer(game, relics),
      ...doors.map((door) => describeDoor(game, door)),
      ...[describeKit(game), ...describeRelicsHeld(game), ...reminders].map(
        (text): Line => ({ text, tone: 'aside' }),
      ),
    ],
  };
}
