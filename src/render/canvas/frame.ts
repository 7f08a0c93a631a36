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
