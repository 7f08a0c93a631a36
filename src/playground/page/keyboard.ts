import type { PageRequest } from '../server/protocol.ts';
import { client } from './client.ts';
import { bindingsOf, hasPad, isBound, keyOf, meaningOf, SPACE } from './keys.ts';
import { buttonsOf, type Pressable } from './parts.ts';

export const COMPOSER_ID = 'composer';

/** More than a level's worth. Keys beyond it are dropped. */
const MOST_WAITING = 40;

export function isPadActive(): boolean {
  const post = client.active;
  return post !== undefined && hasPad(buttonsOf(post));
}

/** Its text, where that scrolls apart from it, so that Space and Page Down read on. */
export function focusActive(): void {
  const message = document.getElementById(client.active?.id ?? '');
  (message?.querySelector<HTMLElement>('.reading') ?? message)?.focus({ preventScroll: true });
}

export function returnToGame(): void {
  const game = client.gameBehind;
  if (game) client.turnTo(game.id);
  focusActive();
}

export function turnWith(button: Pressable): void {
  const side = meaningOf(button)?.side;
  if (side) client.set({ side });
}

function clickFor(key: string): PageRequest | undefined {
  const post = client.active;
  if (!post) return undefined;
  const buttons = buttonsOf(post);
  const bindings = bindingsOf(buttons, client.state.side);
  const find = (wanted: string): Pressable | undefined =>
    buttons.find(({ custom_id }) => bindings.get(custom_id)?.keys.includes(wanted));
  const button = find(key) ?? find(key.replace('Shift+', ''));
  if (!button) return undefined;
  // A step into a wall goes nowhere, but it still says which way is meant.
  turnWith(button);
  return button.disabled ? undefined : { type: 'click', messageId: post.id, customId: button.custom_id };
}

/** A field keeps its keys, except that arrows have nothing to do in a blank message box. */
function belongsToField({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && target.id === COMPOSER_ID) {
    return target.value.trim() !== '' || !key.startsWith('Arrow');
  }
  return target instanceof Element && target.closest('input, textarea, select, dialog, .menu') !== null;
}

export function listenForKeys(): void {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (client.state.activity || belongsToField(event)) return;
    // The slash itself then lands in the box.
    if (event.key === '/') return document.getElementById(COMPOSER_ID)?.focus();
    const key = keyOf(event);
    if (key === 'Escape' && client.gameBehind) return returnToGame();
    const { pending } = client.state;
    if (!isBound(key) || !(pending || client.active)) return;
    const isOnButton = event.target instanceof HTMLButtonElement;
    // Space still presses a focused button, and still scrolls a screen that has no use for it.
    if (key === SPACE && (isOnButton || !(pending || isPadActive()))) return;
    event.preventDefault();
    // Whoever plays the pad by its keys wants the next Space for the pad too.
    if (isOnButton && isPadActive()) focusActive();
    // A held key must not pile up moves that go on after it is let go, nor flicker a pause on and off.
    if (event.repeat && (pending || key === 'Escape' || key === 'p')) return;
    if (client.waiting < MOST_WAITING) client.enqueue(() => clickFor(key));
  });
}
