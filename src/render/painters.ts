import type { Picture } from '../game/kernel/picture.ts';
import { paintBattle } from './battle/battle.ts';
import { paintStandoff } from './battle/standoff.ts';
import type { Context2D } from './canvas/backend.ts';
import { paintMap } from './map/map.ts';
import { paintVista } from './overworld/vista.ts';
import { paintCutscene } from './platformer/cutscene.ts';
import { paintLevel } from './platformer/level.ts';
import { paintDefeat, paintRoom } from './rooms/room.ts';

export type Painter<Data> = (context: Context2D, picture: Data) => void;

/** A new kind of picture is one line here. */
export const PAINTERS: { [Data in Picture as Data['kind']]: Painter<Data> } = {
  room: paintRoom,
  defeat: paintDefeat,
  standoff: paintStandoff,
  battle: paintBattle,
  vista: paintVista,
  map: paintMap,
  stage: paintLevel,
  tableau: paintCutscene,
};
