import type { Room } from '../../exploration/rooms.ts';
import type { Campaign } from '../../kernel/campaign.ts';

/** A room as a backdrop: its opening paragraph and its picture, and nothing that belongs to its own story. */
function sceneryOf({ number, name, zone, at, text, picture }: Room): Room {
  const empty = { exits: {}, items: {}, things: {}, first: [], ending: false };
  const opening = text.filter(({ when }) => !when).slice(0, 1);
  return { number, name, zone, at, text: opening, ...empty, ...(picture && { picture }) };
}

/** Where both have an id, the borrower's entry stands. */
export function borrow(own: Campaign, lender: Campaign): Campaign {
  const rooms = Object.entries(lender.rooms).map(([id, room]) => [id, sceneryOf(room)]);
  const retired = own.about.ownRiddlesOnly;
  const riddles = Object.entries(lender.riddles).map(([id, riddle]) => [id, { ...riddle, retired }]);
  return {
    ...own,
    zones: { ...lender.zones, ...own.zones },
    rooms: { ...Object.fromEntries(rooms), ...own.rooms },
    items: { ...lender.items, ...own.items },
    moves: { ...lender.moves, ...own.moves },
    monsters: { ...lender.monsters, ...own.monsters },
    riddles: { ...Object.fromEntries(riddles), ...own.riddles },
  };
}
