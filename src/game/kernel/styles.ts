export const PLAY_STYLES = ['classic', 'tactical', 'relaxed', 'story'] as const;
export type PlayStyle = (typeof PLAY_STYLES)[number];

export function hasClock(style: PlayStyle): boolean {
  return style === 'classic' || style === 'tactical';
}
