import { modeOf, type OpenReason, type Outcome, type Turn } from './mode.ts';
import { type Address, topFrame } from './state.ts';

/** Starts something on top of what is being played. */
export function openFrame(turn: Turn, address: Address, reason?: OpenReason): void {
  const mode = modeOf(turn.modes, address);
  const frame = mode.create(turn, address.id, reason);
  turn.state.frames.push(frame);
  turn.events.push({ type: 'sceneChange' });
  mode.enter?.(turn, frame, reason);
}

export function closeFrame(turn: Turn, outcome: Outcome): void {
  const child = topFrame(turn.state);
  turn.state.frames.pop();
  const parent = topFrame(turn.state);
  modeOf(turn.modes, parent).resume?.(turn, parent, child, outcome);
  if (topFrame(turn.state) === parent) turn.events.push({ type: 'sceneChange' });
}

/** Leaves whatever is being played for a new place. */
export function moveTo(turn: Turn, address: Address, reason?: OpenReason): void {
  turn.state.frames = [];
  openFrame(turn, address, reason);
}
