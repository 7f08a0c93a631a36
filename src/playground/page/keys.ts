import type { Pressable } from './parts.ts';

/** `keys` are values of `KeyboardEvent.key`, with letters in lower case. */
export type Binding = { keys: string[]; hint: string };

/** Which keys press which button. A button that no row claims gets a digit. */
const PAD: (Binding & { labels: string[]; emoji: string[] })[] = [
  { keys: ['ArrowUp', 'w'], hint: 'W', labels: ['forward', 'north', 'up'], emoji: ['⬆', '🔼'] },
  { keys: ['ArrowDown', 's'], hint: 'S', labels: ['back', 'south', 'down'], emoji: ['⬇', '🔽'] },
  { keys: ['ArrowLeft', 'a'], hint: 'A', labels: ['left', 'west'], emoji: ['⬅', '◀'] },
  { keys: ['ArrowRight', 'd'], hint: 'D', labels: ['right', 'east'], emoji: ['➡', '▶'] },
];
const DIGITS: Binding[] = [...'1234567890'].map((digit) => ({ keys: [digit], hint: digit }));

export function isBound(key: string): boolean {
  return [...PAD, ...DIGITS].some(({ keys }) => keys.includes(key));
}

/** The keys of one message's buttons, by custom id. */
export function bindingsOf(buttons: Pressable[]): Map<string, Binding> {
  const bindings = new Map<string, Binding>();
  const unclaimed = (): Pressable[] => buttons.filter(({ custom_id }) => !bindings.has(custom_id));
  for (const row of PAD) {
    const button =
      unclaimed().find(({ label = '' }) => row.labels.includes(label.toLowerCase())) ??
      unclaimed().find(({ emoji }) => row.emoji.includes(emoji?.name?.replace('\ufe0f', '') ?? ''));
    if (button) bindings.set(button.custom_id, row);
  }
  // Disabled buttons keep their digit, so that the others do not move from turn to turn.
  for (const [index, button] of unclaimed().entries()) {
    const digit = DIGITS[index];
    if (digit) bindings.set(button.custom_id, digit);
  }
  return bindings;
}
