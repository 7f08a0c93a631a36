import { type ReactElement, useEffect, useState } from 'react';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const UNITS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 } as const;
const relative = new Intl.RelativeTimeFormat('en');

function distance(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => Math.abs(seconds) > each) ?? ['second', 1];
  return relative.format(Math.round(seconds / size), unit as Intl.RelativeTimeFormatUnit);
}

function Ticking({ date }: { date: Date }): ReactElement {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000);
    return (): void => clearInterval(timer);
  }, []);
  // As a timer, it is not read out again every second.
  return (
    <time className="stamp" role="timer" aria-live="off" dateTime={date.toISOString()}>
      {distance((date.getTime() - Date.now()) / 1000)}
    </time>
  );
}

export function Timestamp({ seconds, format = 'f' }: { seconds: number; format?: string }): ReactElement {
  const date = new Date(seconds * 1000);
  if (Number.isNaN(date.getTime())) return <span>Invalid date</span>;
  if (format === 'R') return <Ticking date={date} />;
  return (
    <time className="stamp" dateTime={date.toISOString()}>
      {date.toLocaleString(undefined, FORMATS[format])}
    </time>
  );
}
