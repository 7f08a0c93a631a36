import type { Ask } from '../server/protocol.ts';
import { client } from './client.ts';
import { bindingsOf, isBound } from './keys.ts';
import { buttonsOf } from './parts.ts';

export const COMPOSER_ID = 'composer';

function clickFor(key: string): Ask | undefined {
  const post = client.active;
  if (!post) return undefined;
  const buttons = buttonsOf(post);
  const bindings = bindingsOf(buttons);
  const button = buttons.find(({ custom_id }) => bindings.get(custom_id)?.keys.includes(key));
  if (!button || button.disabled) return undefined;
  return { type: 'click', messageId: post.id, customId: button.custom_id };
}

/** A field keeps its keys, except that arrows have nothing to do in an empty message box. */
function belongsToField({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && target.id === COMPOSER_ID) {
    return target.value !== '' || !key.startsWith('Arrow');
  }
  return target instanceof Element && target.closest('input, textarea, select, dialog, .menu') !== null;
}

export function listenForKeys(): void {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToField(event)) return;
    // The slash itself then lands in the box.
    if (event.key === '/') return document.getElementById(COMPOSER_ID)?.focus();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const { pending } = client.state;
    if (!isBound(key) || !(pending || client.active)) return;
    event.preventDefault();
    // A held key must not pile up moves that go on after it is let go.
    if (!(event.repeat && pending)) client.enqueue(() => clickFor(key));
  });
}
