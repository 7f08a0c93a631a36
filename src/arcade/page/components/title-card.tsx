import { type ReactElement, useEffect, useState } from 'react';
import type { Attempt } from '../session/attempt.ts';
import { playSound } from '../session/sound.ts';

function Countdown({ startsAt }: { startsAt: number }): ReactElement {
  const [seconds, setSeconds] = useState(() => Math.ceil((startsAt - performance.now()) / 1000));
  useEffect(() => {
    if (seconds < 1) return undefined;
    playSound('count');
    const timer = setTimeout(
      () => setSeconds(seconds - 1),
      startsAt - (seconds - 1) * 1000 - performance.now(),
    );
    return (): void => clearTimeout(timer);
  }, [startsAt, seconds]);
  return (
    <p className="count" role="timer" aria-label="Countdown">
      {seconds < 1 ? 'Go!' : seconds}
    </p>
  );
}

export function TitleCard({ attempt: { level, options } }: { attempt: Attempt }): ReactElement {
  return (
    <div className="title-card">
      <h1>{level.name}</h1>
      {options.startsAt ? <Countdown startsAt={options.startsAt} /> : <p>Move to begin.</p>}
    </div>
  );
}
