export const WIDTH = 800;
export const HEIGHT = 400;

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const FRAME: Box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
