import { entry } from '../../kernel/campaign.ts';
import { award } from '../../kernel/hero.ts';
import { openFrame, type Turn } from '../../kernel/mode.ts';
import { narrate, say } from '../../kernel/prose.ts';
import { atCheckpoint } from './actors.ts';
import { describeMiss } from './boss-words.ts';
import { cameraOn, freshFrame, type LevelFrame } from './frame.ts';
import { gathered, isBossAwake, isExitOpen, isGateOpen, layoutOf, type Position } from './layout.ts';
import { emojiOf, nameOf, settingsOf } from './looks.ts';
import type { Harm, Motion } from './motion.ts';
import { lastOf, type PadMove, tryMove } from './movement.ts';
import { LIVES, livesOf, recordOf, recordWin, setLives, updateRecord } from './records.ts';
import type { Level } from './schema.ts';

export function restartLevel({ campaign, state }: Turn, frame: LevelFrame): void {
  delete frame.hurtAt;
  Object.assign(frame, freshFrame(frame.id, layoutOf(entry(campaign, 'levels', frame.id))));
  if (settingsOf(campaign).lives === 'level') setLives(state, LIVES);
}

function tellAttack(turn: Turn, level: Level, before: Position, { struck, position }: Motion): void {
  if (position.hits > before.hits) say(turn, { icon: '💥', text: level.boss?.hits[before.hits] ?? 'A hit!' });
  if (!struck || position.hits > before.hits) return;
  const name = nameOf(turn.campaign, level, struck);
  if (struck === 'monster') say(turn, { icon: '💥', text: `You got the ${name}.` });
  else if (struck === 'boss') say(turn, { icon: '🛡️', text: describeMiss(layoutOf(level), before) });
  else say(turn, { icon: '🛡️', text: `Your shot bounces off the ${name}.` });
}

function collect(turn: Turn, id: string, level: Level, before: Position, last: Motion): void {
  const { campaign, state } = turn;
  const { points } = settingsOf(campaign);
  const layout = layoutOf(level);
  const record = recordOf(state, id);
  const now = last.position;
  if (now.taken !== before.taken) {
    const count = gathered(layout, now);
    const isWeapon = layout.pickups.some(
      (spot, bit) => layout.tiles[spot] === 'weapon' && (now.taken ^ before.taken) & (1 << bit),
    );
    const text = `You have the ${nameOf(campaign, level, 'weapon')}.`;
    // The status line already counts the points.
    if (isWeapon) say(turn, { icon: emojiOf(campaign, level, 'weapon'), text });
    award(turn, points.pickup * Math.max(0, count - record.gathered));
    updateRecord(state, id, { gathered: Math.max(count, record.gathered) });
  }
  if (last.foundSecret && !record.hasSecret) {
    say(turn, { icon: emojiOf(campaign, level, 'secret'), text: `**A secret!** ${level.secret}` });
    award(turn, points.secret);
    updateRecord(state, id, { hasSecret: true });
  }
}

function tellChanges(turn: Turn, level: Level, before: Position, now: Position): void {
  const layout = layoutOf(level);
  const became = (test: typeof isGateOpen): boolean => test(layout, now) && !test(layout, before);
  if (now.checkpoint !== before.checkpoint) say(turn, { icon: '🚩', text: 'Checkpoint.' });
  if (became(isGateOpen) && layout.tiles.includes('gate'))
    say(turn, { icon: '🔓', text: `The ${nameOf(turn.campaign, level, 'gate')} opens.` });
  if (became(isBossAwake)) say(turn, { icon: '⚠️', text: level.boss?.wakes ?? `${level.boss?.name} wakes.` });
  if (became(isExitOpen))
    say(turn, { icon: '🚪', text: `The ${nameOf(turn.campaign, level, 'exit')} is open.` });
}

function describeHarm({ campaign }: Turn, level: Level, harm: Harm): string {
  if (harm === 'fall') return 'You fell.';
  return `${harm === 'boss' ? level.boss?.name : `The ${nameOf(campaign, level, harm)}`} got you.`;
}

function suffer(turn: Turn, frame: LevelFrame, level: Level, harm: Harm): void {
  const { campaign, state } = turn;
  const settings = settingsOf(campaign);
  const lives = livesOf(state) - (state.style === 'story' ? 0 : 1);
  const tell = (outcome: string): void =>
    say(turn, { icon: '💔', text: `${describeHarm(turn, level, harm)} ${outcome}` });
  state.attemptCosts.defeats += 1;
  award(turn, -campaign.about.points.defeat);
  setLives(state, lives);
  const hurtAt = frame.position.at;
  frame.position = atCheckpoint(layoutOf(level), frame.position);
  if (lives === 0 && settings.lives === 'run') {
    tell('That was your last life.');
    openFrame(turn, { mode: 'dialogue', id: settings.gameOver ?? '' });
  } else if (level.rival) {
    tell('The race starts again.');
    restartLevel(turn, frame);
  } else if (lives === 0) {
    tell('That was your last life, so the level starts again.');
    narrate(turn, campaign.about.defeat);
    restartLevel(turn, frame);
  } else {
    tell(`Back to the ${frame.position.at === layoutOf(level).start ? 'start' : 'checkpoint'}.`);
  }
  // Set last, so that the picture shows it even after a restart.
  frame.hurtAt = hurtAt;
}

/** Plays a move that the pad has not barred. */
export function playMove(turn: Turn, frame: LevelFrame, move: PadMove): void {
  const level = entry(turn.campaign, 'levels', frame.id);
  const layout = layoutOf(level);
  const before = frame.position;
  const motions = tryMove(layout, before, move) as Motion[];
  const last = lastOf(motions);
  delete frame.hurtAt;
  frame.position = last.position;
  frame.trail = [before.at, ...motions.flatMap(({ trail }) => trail)];
  frame.shot = last.shot;
  frame.moves += 1;
  frame.isHinted = false;
  if (move.endsWith('left')) frame.facing = 'left';
  if (move.endsWith('right')) frame.facing = 'right';

  tellAttack(turn, level, before, last);
  collect(turn, frame.id, level, before, last);
  if (last.isWon) {
    frame.phase = 'won';
    recordWin(turn, frame.id);
  } else {
    tellChanges(turn, level, before, last.position);
    if (last.harm) {
      suffer(turn, frame, level, last.harm);
    } else if (frame.moves >= layout.limit) {
      say(turn, { icon: '🏁', text: `${level.rival?.name} got there first. The race starts again.` });
      restartLevel(turn, frame);
    }
  }
  frame.camera = cameraOn(layout, frame.position, frame.facing, frame.camera);
}
