import type { PlatformerArt, Sprite, SpriteKind } from '../../game/pictures/sprites.ts';
import type { Context2D } from '../canvas/backend.ts';
import { mix, rampOf } from '../canvas/colours.ts';
import { type Scene, seededRandom } from '../canvas/shapes.ts';

export const INK = '#111827';
export const WHITE = '#f9fafb';
export const GOLD = '#fbbf24';
export const RED = '#ef4444';
export const GREEN = '#4ade80';

export const PLAIN_SPRITES: Record<SpriteKind, Sprite> = {
  hero: { doll: 'explorer', colour: '#f59e0b' },
  rival: { icon: 'run', colour: '#f0abfc' },
  boss: { icon: 'ogre', colour: RED },
  monster: { icon: 'spotted-bug', colour: '#f87171' },
  seaLion: { icon: 'juggling-seal', colour: '#b98a6a' },
  barrel: { icon: 'barrel', colour: '#c8642d' },
  bomb: { icon: 'unlit-bomb', colour: '#374151' },
  shark: { icon: 'swimming-shark', colour: '#d5dde8' },
  checkpoint: { icon: 'pennant', colour: GREEN },
  point: { icon: 'round-star', colour: GOLD },
  weapon: { icon: 'slingshot', colour: GOLD },
  secret: { icon: 'cut-diamond', colour: '#67e8f9', inner: WHITE },
};

/** Only the arcade has flyers. */
export const PLAIN_FLYER: Sprite = { icon: 'bat', colour: '#c084fc' };

export type Theme = Required<Omit<PlatformerArt, 'sprites'>> & { sprites: Record<SpriteKind, Sprite> };

/** What every layer of a level or a story scene paints with. */
export interface ThemedScene extends Scene {
  theme: Theme;
}

/** Fills in whatever the campaign has left out, from its accent colour. */
export function themedScene(context: Context2D, art: PlatformerArt, accent: string): ThemedScene {
  const theme: Theme = {
    palette: [mix(accent, '#000000', 0.6), accent, mix(accent, '#ffffff', 0.7)],
    backdrop: 'jungle',
    props: [],
    ground: { texture: 'earth', colour: '#6b4226', top: '#4cbb4c' },
    platform: '#c98a45',
    ladder: { style: 'rungs', colour: '#e8c07a' },
    water: '#1d6fe0',
    lava: '#ff6a1a',
    shot: '#a3e635',
    ...art,
    sprites: { ...PLAIN_SPRITES, ...art.sprites },
  };
  const random = seededRandom(theme.backdrop + theme.props.join());
  context.lineCap = 'round';
  context.lineJoin = 'round';
  return { context, theme, ramp: rampOf(theme.palette), light: { x: 400, y: 120 }, random };
}
