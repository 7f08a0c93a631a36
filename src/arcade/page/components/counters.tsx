import type { ReactElement } from 'react';
import type { LevelSession } from '../session/level-session.ts';
import { Icon } from './icon.tsx';
import { emphasised } from './prose.tsx';
import { minutesAndSeconds } from './time.ts';
import { useStore } from './use-store.ts';

export function Counters({ session, number }: { session: LevelSession; number: number }): ReactElement {
  const { lives, points, seconds } = useStore(session.readout.readings);
  const { attempt } = session;
  const { level } = attempt;
  return (
    <div className="counters">
      <span className="counter">
        Level <output aria-label="Level">{number}</output>
      </span>
      <span className="counter time" role="timer" aria-label="Time">
        {minutesAndSeconds(seconds)}
      </span>
      <button
        type="button"
        className="counter"
        aria-label="Pause"
        onClick={(): void => attempt.togglePause()}
      >
        <Icon name="pause" />
      </button>
      <span className="counter">
        <Icon name="heart" />
        <output aria-label="Lives">{attempt.options.isAssisted ? '∞' : lives}</output>
      </span>
      {level.points > 0 && (
        <span className="counter">
          <Icon name="star" />
          <span>
            <output aria-label={level.pointName}>{points}</output>/{level.points}
          </span>
          <span className="unit">{level.pointName}</span>
        </span>
      )}
    </div>
  );
}

export function Notices({ session }: { session: LevelSession }): ReactElement {
  const { bossHealth, lesson, news } = useStore(session.readout.readings);
  const { boss } = session.attempt.level;
  return (
    <div className="notices" aria-live="polite">
      {boss && bossHealth !== undefined && (
        <label className="boss">
          {boss.name}
          <progress value={bossHealth} max={boss.health} />
        </label>
      )}
      {lesson && <p>{emphasised(lesson)}</p>}
      {news && <p className="news">{emphasised(news)}</p>}
    </div>
  );
}
