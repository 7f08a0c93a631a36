/** Every kind of picture. The file that declares one adds it here, with `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: other files add its members
export interface Pictures {}

/** All that a drawing depends on, and nothing about the player, so that equal pictures are drawn once. */
export type Picture = Pictures[keyof Pictures];
