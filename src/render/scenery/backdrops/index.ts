import type { Backdrop } from '../../../game/pictures/schema.ts';
import type { Scene } from '../../canvas/shapes.ts';
import { clearing, deck, harbor, river, trail, uplands } from './country.ts';
import { parlour, shop } from './homes.ts';
import { baths, cave, cellar, corridor, hall, hoard, salon, timber, works } from './indoors.ts';
import { falls, field, forest, garden, loggia, rooftop, shore, town, yard } from './outdoors.ts';

export interface BackdropPlan {
  paint(scene: Scene): void;
  /** The light is then behind the backdrop, not on it. */
  hasSky?: boolean;
  isWet?: boolean;
  /** Open country has signposts where a building has doors. */
  hasSignposts?: boolean;
  /** Where the floor meets the far wall, if not at the usual height. */
  farEdge?: number;
}

export const BACKDROPS: Record<Backdrop, BackdropPlan> = {
  hall: { paint: hall },
  salon: { paint: salon },
  corridor: { paint: corridor, farEdge: 248 },
  cellar: { paint: cellar },
  timber: { paint: timber },
  baths: { paint: baths, isWet: true },
  works: { paint: works },
  cave: { paint: cave },
  hoard: { paint: hoard },
  parlour: { paint: parlour },
  shop: { paint: shop },
  deck: { paint: deck, hasSky: true, hasSignposts: true },
  harbor: { paint: harbor, hasSky: true, hasSignposts: true, isWet: true },
  trail: { paint: trail, hasSky: true, hasSignposts: true },
  hills: { paint: uplands, hasSky: true, hasSignposts: true },
  river: { paint: river, hasSky: true, hasSignposts: true, isWet: true },
  clearing: { paint: clearing, hasSky: true, hasSignposts: true },
  forest: { paint: forest, hasSky: true },
  garden: { paint: garden, hasSky: true },
  yard: { paint: yard, hasSky: true },
  rooftop: { paint: rooftop, hasSky: true },
  loggia: { paint: loggia, hasSky: true },
  town: { paint: town, hasSky: true, hasSignposts: true },
  field: { paint: field, hasSky: true, hasSignposts: true },
  shore: { paint: shore, hasSky: true, hasSignposts: true, isWet: true },
  falls: { paint: falls, hasSky: true, hasSignposts: true, isWet: true },
};
