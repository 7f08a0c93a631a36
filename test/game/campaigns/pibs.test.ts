import { describe, expect, test } from 'vitest';
import { readCampaignFolder } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import { topFrame } from '../../../src/game/kernel/state.ts';
import { firstPosition } from '../../../src/game/modes/platformer/actors.ts';
import type { LevelFrame } from '../../../src/game/modes/platformer/frame.ts';
import { layoutOf } from '../../../src/game/modes/platformer/layout.ts';
import { lastOf, PAD_MOVES, tryMove } from '../../../src/game/modes/platformer/movement.ts';
import { hasWonLevel, livesOf, storyOf } from '../../../src/game/modes/platformer/records.ts';
import {
  levelFaults,
  RANDOM_PLAYERS,
  randomWins,
  solveLevel,
  winningButtons,
} from '../../../src/game/modes/platformer/solver/proof.ts';
import { positionKey } from '../../../src/game/modes/platformer/solver/search.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { Table } from '../../support/game.ts';

const pibs = readCampaignFolder('campaigns/pibs');
const semesters = storyOf(pibs).map((id) => pibs.levels[id]);
const players = process.env.SOAK ? RANDOM_PLAYERS : 100;
const mostPositions = process.env.SOAK ? Number.POSITIVE_INFINITY : 2000;
const timeout = process.env.SOAK ? 120_000 : 30_000;

const TO_THE_EDGE = ['run right', 'run right', 'run right'];
const TO_THE_JUGGLER = [...TO_THE_EDGE, 'leap right', 'right'];

const enrol = (): Table => new Table(pibs).play('Start Game', 'Find the room');
const frameOf = ({ state }: Table): LevelFrame => topFrame(state) as LevelFrame;
const firstSolution = (): string[] =>
  solveLevel(semesters[0]).way?.map(({ move }) => move.replace('-', ' ')) ?? [];

function pictureOf({ view: { picture } }: Table) {
  return picture?.kind === 'stage' ? picture : expect.fail('No level is shown');
}

test('opens on a title screen whose only choice is Start Game', () => {
  const table = new Table(pibs);
  expect([table.view.title, table.labels]).toEqual(['Life of PiBS', ['Start Game']]);
});

test('each of six semesters brings in one new thing', () => {
  const firstWith = (symbol: string): number =>
    semesters.findIndex(({ map }) => map.join('').includes(symbol));
  expect(semesters).toHaveLength(6);
  expect([...'mH>~bl'].map(firstWith)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(semesters.at(-1)?.boss?.name).toBe('The Bachelor Thesis');
});

describe.each(Object.entries(pibs.levels))('%s', (id, level) => {
  test('has a true par of 15 to 35, a gate, and a paper of three hits or more', { timeout }, () => {
    expect(levelFaults(level)).toEqual([]);
    expect(level.par).toBeGreaterThanOrEqual(15);
    expect(level.par).toBeLessThanOrEqual(35);
    expect(layoutOf(level).tiles).toContain('gate');
    expect(new Set(level.boss?.hits).size).toBeGreaterThanOrEqual(3);
  });

  test('keeps its start and checkpoint out of every lane and blast', () => {
    const { start: first, tiles, patrols, ticks } = layoutOf(level);
    for (const spot of [first, tiles.indexOf('checkpoint')]) {
      expect(tiles[spot]).toBeDefined();
      expect(patrols.filter(({ first, last }) => first <= spot && spot <= last)).toEqual([]);
      expect(ticks.filter(({ marks }) => marks.has(spot))).toEqual([]);
    }
  });

  // Three lives must last the whole game, so none may be lost to a corner.
  test('always leaves a harmless move', { timeout }, () => {
    const layout = layoutOf(level);
    const first = firstPosition(layout);
    const reached = new Map([[positionKey(layout, first), first]]);
    for (const position of reached.values()) {
      const harmless = PAD_MOVES.map((move) => tryMove(layout, position, move))
        .flatMap((result) => (typeof result === 'string' ? [] : [lastOf(result)]))
        .filter(({ harm }) => !harm);
      if (harmless.length === 0) expect.fail(`Cornered at ${JSON.stringify(position)}`);
      for (const { position: next, isWon } of harmless) {
        if (!isWon && reached.size < mostPositions) reached.set(positionKey(layout, next), next);
      }
    }
    expect(reached.size).toBeGreaterThan(1000);
  });

  if (id !== pibs.about.start)
    test('is not won by one button or by chance', { timeout }, () => {
      expect(winningButtons(level)).toEqual([]);
      expect(randomWins(level, { players })).toBe(0);
      expect(randomWins(level, { players, avoidsHarm: true })).toBeLessThan(players * 0.05);
    });
});

test('an ECTS point adds one to the count shown with the level and the lives', () => {
  const table = enrol();
  expect(pictureOf(table).hud).toMatchObject({ level: semesters[0].name, lives: 3, points: 0 });
  expect(pictureOf(table.play('run right')).hud).toMatchObject({ pointName: 'ECTS', points: 1 });
});

test('a monster charges once the student is in range, and costs a life', () => {
  const table = enrol().play(...TO_THE_JUGGLER, 'right');
  const isCharging = (): boolean => pictureOf(table).actors.some((actor) => actor.isCharging);
  for (let beat = 0; beat < 8 && !isCharging(); beat++) table.play('wait');
  expect(isCharging()).toBe(true);
  for (let step = 0; step < 4 && livesOf(table.state) === 3; step++) table.play('right');
  expect(table.text).toContain('The juggler got you.');
  expect(livesOf(table.state)).toBe(2);
});

test('the third fall ends the game, and the score stands', () => {
  const table = enrol().play(...TO_THE_EDGE);
  const { score } = table.view;
  table.play('right', 'run right', 'run right', 'right', 'run right', 'run right');
  expect([livesOf(table.state), table.state.ended]).toEqual([1, false]);
  expect(table.play('right').view).toMatchObject({ title: 'Game Over', ended: true, score });
  expect(score).toBeGreaterThan(0);
});

test('a lost life stays lost in the next semester, and lives and clicks both count in the score', () => {
  const win = (...detour: string[]): Table => enrol().play(...detour, ...firstSolution());
  const perfect = win().view.score;
  expect(perfect - win('pause', 'resume').view.score).toBe(0);
  expect(perfect - win('wait', 'pause', 'restart').view.score).toBe(5);
  const fallen = win(...TO_THE_EDGE, 'right', 'pause', 'restart', 'yes');
  expect(perfect - fallen.view.score).toBe(50 + 4 * 5);
  expect(pictureOf(fallen.play('continue', 'Go down quietly')).hud.lives).toBe(2);
});

test('Pause shows a menu and resumes where it stopped, with no clock', () => {
  const table = enrol().play(...TO_THE_JUGGLER);
  const before = structuredClone(frameOf(table));
  expect(table.view.timed).toBe(false);
  expect(table.play('pause').labels).toEqual(['Resume', 'Restart level']);
  expect(frameOf(table.play('resume'))).toEqual(before);
});

test('a whole degree tells every hit in order, and closes on The End', { timeout }, () => {
  const turns = walkthrough(pibs, start(pibs, 1)) ?? [];
  const told = JSON.stringify(turns.map(({ events }) => events));
  const places = semesters.flatMap(({ boss }) => boss?.hits ?? []).map((hit) => told.indexOf(hit));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  const end = new Table(pibs, turns.at(-1)?.state);
  expect(storyOf(pibs).filter((id) => !hasWonLevel(end.state, id))).toEqual([]);
  expect([end.view.title, end.state.ended, livesOf(end.state)]).toEqual(['The End', true, 3]);
});
