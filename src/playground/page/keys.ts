import type { Pressable } from './parts.ts';

export type Side = 'left' | 'right';

/** `keys` are spelled as `keyOf` spells them. `hint` is the one that the button shows. */
export type Binding = { keys: string[]; hint: string };

type Row = Binding & {
  emoji: string[];
  /** What to call the button if it has no label. */
  name: string;
  labels?: string[];
  /** Pressing it turns Space this way. */
  side?: Side;
  /** Takes Space while its side is the last one pressed. */
  takesSpace?: true;
};

export const SPACE = 'Space';

/** Which keys press which button. A button that no row claims gets a digit. */
const PAD: Row[] = [
  { emoji: ['⬆', '🔼'], name: 'Up', keys: ['ArrowUp', 'w'], hint: 'W', labels: ['forward', 'north', 'up'] },
  {
    emoji: ['⬇', '🔽'],
    name: 'Down',
    keys: ['ArrowDown', 's'],
    hint: 'S',
    labels: ['back', 'south', 'down'],
  },
  { emoji: ['⬅'], name: 'Left', keys: ['ArrowLeft', 'a'], hint: 'A', labels: ['left', 'west'], side: 'left' },
  {
    emoji: ['➡'],
    name: 'Right',
    keys: ['ArrowRight', 'd'],
    hint: 'D',
    labels: ['right', 'east'],
    side: 'right',
  },
  { emoji: ['⏪'], name: 'Run left', keys: ['Shift+ArrowLeft', 'Shift+a'], hint: '⇧A', side: 'left' },
  { emoji: ['⏩'], name: 'Run right', keys: ['Shift+ArrowRight', 'Shift+d'], hint: '⇧D', side: 'right' },
  { emoji: ['↖'], name: 'Jump left', keys: ['q'], hint: 'Q', side: 'left' },
  { emoji: ['↗'], name: 'Jump right', keys: ['e'], hint: 'E', side: 'right' },
  { emoji: ['↩'], name: 'Leap left', keys: ['z'], hint: 'Z', side: 'left' },
  { emoji: ['↪'], name: 'Leap right', keys: ['c'], hint: 'C', side: 'right' },
  { emoji: ['👈'], name: 'Shoot left', keys: ['j'], hint: 'J', side: 'left', takesSpace: true },
  { emoji: ['👉'], name: 'Shoot right', keys: ['l'], hint: 'L', side: 'right', takesSpace: true },
  { emoji: ['⏳'], name: 'Wait', keys: ['x'], hint: 'X' },
  { emoji: ['💡'], name: 'Hint', keys: ['h'], hint: 'H' },
  { emoji: ['⏸'], name: 'Pause', keys: ['Escape', 'p'], hint: 'Esc' },
  { emoji: ['▶'], name: 'Resume', keys: ['Escape', 'p'], hint: 'Esc' },
];
const DIGITS: Binding[] = [...'1234567890'].map((digit) => ({ keys: [digit], hint: digit }));

export function isBound(key: string): boolean {
  return key === SPACE || [...PAD, ...DIGITS].some(({ keys }) => keys.includes(key));
}

/** As in `aria-keyshortcuts`, with letters in lower case. Shift counts only where a row asks for it. */
export function keyOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return SPACE;
  const plain = key.length === 1 ? key.toLowerCase() : key;
  return shiftKey && isBound(`Shift+${plain}`) ? `Shift+${plain}` : plain;
}

function wears({ emoji }: Pressable, row: Row): boolean {
  return row.emoji.includes(emoji?.name?.replace('\ufe0f', '') ?? '');
}

/** What is known of a button that is only an emoji. */
export function meaningOf(button: Pressable): Pick<Row, 'name' | 'side'> | undefined {
  return button.label ? undefined : PAD.find((row) => wears(button, row));
}

/** Whether Space has a button among these. */
export function hasPad(buttons: Pressable[]): boolean {
  return PAD.some((row) => row.takesSpace && buttons.some((button) => wears(button, row)));
}

/** The keys of one message's buttons, by custom id. */
export function bindingsOf(buttons: Pressable[], side: Side): Map<string, Binding> {
  const bindings = new Map<string, Binding>();
  const unclaimed = (): Pressable[] => buttons.filter(({ custom_id }) => !bindings.has(custom_id));
  for (const row of PAD) {
    const button =
      unclaimed().find(({ label = '' }) => row.labels?.includes(label.toLowerCase())) ??
      unclaimed().find((each) => wears(each, row));
    const hasSpace = row.takesSpace && row.side === side;
    if (button) bindings.set(button.custom_id, hasSpace ? { keys: [SPACE, ...row.keys], hint: SPACE } : row);
  }
  // Disabled buttons keep their digit, so that the others do not move from turn to turn.
  for (const [index, button] of unclaimed().entries()) {
    const digit = DIGITS[index];
    if (digit) bindings.set(button.custom_id, digit);
  }
  return bindings;
}
