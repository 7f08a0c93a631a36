import type { ArcadeEvent, ArcadeEventType } from '../../../game/arcade/state.ts';
import { preferences } from './preferences.ts';

/** The pitch slides through `hertz` in even steps. */
type Tone = [wave: OscillatorType, seconds: number, volume: number, ...hertz: number[]];

const TONES: Partial<Record<ArcadeEventType | 'count', Tone>> = {
  jump: ['square', 0.1, 0.03, 260, 520],
  land: ['triangle', 0.05, 0.08, 120, 70],
  spring: ['sine', 0.25, 0.12, 180, 900],
  splash: ['sine', 0.18, 0.08, 500, 160, 300],
  crumble: ['sawtooth', 0.15, 0.04, 90, 60],
  shoot: ['square', 0.06, 0.02, 880, 440],
  blocked: ['triangle', 0.04, 0.05, 1400, 1200],
  kill: ['square', 0.14, 0.04, 400, 90],
  point: ['sine', 0.14, 0.1, 988, 1319, 1319],
  weapon: ['triangle', 0.35, 0.14, 392, 523, 659, 784],
  secret: ['sine', 0.6, 0.12, 784, 988, 1175, 988, 1568],
  checkpoint: ['triangle', 0.25, 0.12, 523, 523, 784],
  gateOpen: ['triangle', 0.45, 0.14, 262, 392, 523],
  exitOpen: ['triangle', 0.45, 0.14, 392, 523, 784],
  exitShut: ['square', 0.18, 0.04, 140, 130],
  windUp: ['sawtooth', 0.4, 0.035, 160, 480],
  attack: ['sawtooth', 0.1, 0.04, 300, 120],
  blast: ['sawtooth', 0.35, 0.1, 110, 30],
  bossWake: ['sawtooth', 0.7, 0.07, 70, 110, 55],
  bossHit: ['square', 0.1, 0.06, 220, 110],
  bossPhase: ['sawtooth', 0.5, 0.07, 110, 220, 82],
  bossBeaten: ['square', 0.8, 0.05, 440, 110, 330, 82, 41],
  hurt: ['sawtooth', 0.35, 0.08, 440, 80],
  fall: ['sine', 0.5, 0.12, 700, 90],
  won: ['triangle', 0.7, 0.16, 523, 659, 784, 1047, 1047],
  lost: ['triangle', 0.9, 0.16, 392, 330, 262, 131],
  count: ['sine', 0.15, 0.12, 660, 660],
};

let audio: AudioContext | undefined;

/** Browsers let sound start only from a tap or a key. */
export function unlockSoundOnFirstTouch(): void {
  const unlock = (): void => {
    if (!preferences.hasSound.get()) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
  };
  addEventListener('click', unlock);
  addEventListener('keyup', unlock);
}

export function playSound(name: keyof typeof TONES): void {
  const tone = TONES[name];
  if (!tone || audio?.state !== 'running' || !preferences.hasSound.get()) return;
  const [type, seconds, volume, frequency, ...later] = tone;
  const now = audio.currentTime;
  const oscillator = new OscillatorNode(audio, { type, frequency });
  const loudness = new GainNode(audio, { gain: volume });
  for (const [index, hertz] of later.entries())
    oscillator.frequency.exponentialRampToValueAtTime(hertz, now + (seconds * (index + 1)) / later.length);
  loudness.gain.setValueAtTime(volume, now + seconds / 2).linearRampToValueAtTime(0, now + seconds);
  oscillator.connect(loudness).connect(audio.destination);
  oscillator.start(now);
  oscillator.stop(now + seconds);
}

/** Each kind sounds once, and only from within `earshot` of the listener. */
export function playEvents(events: ArcadeEvent[], listenerX: number, earshot: number): void {
  const heard = events.filter(({ type, x }) => type.endsWith('Open') || Math.abs(x - listenerX) < earshot);
  for (const type of new Set(heard.map(({ type }) => type))) playSound(type);
}
