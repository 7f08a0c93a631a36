import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import { isCurrent, parseLog } from '../../../game/arcade/log.ts';
import { type GhostFrame, ghostOf } from '../../../game/arcade/replay.ts';
import { type Ghost as GhostLog, POSITIONS_PER_SECOND } from '../../protocol.ts';
import type { Ghost } from '../draw/index.ts';
import type { Race } from './race-link.ts';

export interface GhostTrack {
  name: string;
  frames: GhostFrame[];
}

export function tracksOf(level: ArcadeLevel, ghosts: Omit<GhostLog, 'ticks'>[]): GhostTrack[] {
  return ghosts.flatMap(({ kind, name, log }) => {
    const parsed = parseLog(log);
    if (!parsed || !isCurrent(level, parsed)) return [];
    return { name: kind === 'own' ? 'Your best' : name, frames: ghostOf(level, parsed) };
  });
}

export function ghostsAt(tracks: GhostTrack[], tick: number): Ghost[] {
  return tracks.flatMap(({ name, frames }) => {
    const frame = frames[tick - 1];
    return frame ? { ...frame, name, from: frames[tick - 2] } : [];
  });
}

/** Each glides to its latest position in the time that the next should take to come. */
export function racersAt({ racers }: Race, now: number): Ghost[] {
  return [...racers.values()].map(({ player, from, to, heardAt }) => {
    const share = Math.max(0, Math.min(1, ((now - heardAt) * POSITIONS_PER_SECOND) / 1000));
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    return { x, y, facing: to.facing, pose: to.pose, name: player.name, isLive: true };
  });
}
