import { TICKS_PER_SECOND } from '../../../game/arcade/units.ts';

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** To a hundredth of a second. */
export function exactTime(ticks: number): string {
  const hundredths = Math.floor((ticks * 100) / TICKS_PER_SECOND);
  return `${minutesAndSeconds(Math.floor(hundredths / 100))}.${String(hundredths % 100).padStart(2, '0')}`;
}

export function secondsIn(ticks: number): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}
