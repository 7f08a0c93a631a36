import { type Campaign, entry } from '../../campaign/schema/campaign.ts';
import { partsOf } from '../../kernel/choice.ts';
import { firstTime, isSet } from '../../kernel/flags.ts';
import { moveTo, openFrame } from '../../kernel/frames.ts';
import type { Mode, Turn } from '../../kernel/mode.ts';
import { setCheckpoint } from '../../kernel/state.ts';
import { boardOf } from './board.ts';
import { stageChoices } from './choices.ts';
import { frameSchema, freshFrame, type StageFrame } from './frame.ts';
import type { Move } from './movement.ts';
import { playMove, restartLevel } from './playing.ts';
import { frontierOf } from './progress.ts';
import { countClick, hasWonLevel } from './records.ts';
import { stageScene } from './scene.ts';

function enter(turn: Turn, frame: StageFrame): void {
  const { state } = turn;
  const { before } = entry(turn.campaign, 'levels', frame.id);
  setCheckpoint(state, { mode: 'stage', id: frame.id });
  restartLevel(turn, frame);
  if (firstTime(state, `seen:${frame.id}`) && before) openFrame(turn, { mode: 'dialogue', id: before });
}

/** Goes to where the story stands, so that a trip back for a secret never means replaying what lies between. */
function goOn(turn: Turn, frame: StageFrame): void {
  const { next, bonus } = entry(turn.campaign, 'levels', frame.id);
  // The last level is never passed, which keeps the way to the ending open.
  if (next || bonus) firstTime(turn.state, `passed:${frame.id}`);
  const id = frontierOf(turn);
  moveTo(turn, { mode: 'stage', id });
  if (hasWonLevel(turn.state, id)) (turn.state.frames[0] as StageFrame).phase = 'won';
}

function leaveResult(turn: Turn, frame: StageFrame): void {
  const { after } = entry(turn.campaign, 'levels', frame.id);
  if (after && !isSet(turn.state, `passed:${frame.id}`)) openFrame(turn, { mode: 'dialogue', id: after });
  else goOn(turn, frame);
}

function play(turn: Turn, frame: StageFrame, choiceId: string): undefined {
  const [verb, id] = partsOf(choiceId);
  if (verb === 'pause') frame.phase = 'paused';
  else if (verb === 'resume') frame.phase = 'playing';
  else if (verb === 'restart') restartLevel(turn, frame);
  else if (verb === 'continue') leaveResult(turn, frame);
  else if (verb === 'level') moveTo(turn, { mode: 'stage', id });
  else {
    countClick(turn.state, frame.id);
    if (verb === 'hint') frame.isHinted = true;
    else playMove(turn, frame, verb as Move);
  }
}

/** A checkpoint names only a level, and a live frame also the map that it was played on. */
function fits(campaign: Campaign, { id, stamp }: StageFrame): boolean {
  const level = campaign.levels[id];
  return level !== undefined && (stamp === undefined || stamp === boardOf(level).stamp);
}

export const stageMode: Mode<StageFrame> = {
  frameSchema,
  create: ({ campaign }, id) => freshFrame(id, boardOf(entry(campaign, 'levels', id))),
  enter,
  choices: stageChoices,
  play,
  resume(turn: Turn, frame: StageFrame): void {
    if (frame.phase === 'won') goOn(turn, frame);
  },
  scene: stageScene,
  fits,
};
