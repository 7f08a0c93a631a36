import type { APIButtonComponent } from 'discord.js';
import type { MouseEvent, ReactElement } from 'react';
import { client } from './client.ts';
import { Outlink } from './inline.tsx';
import { turnWith } from './keyboard.ts';
import { type Binding, meaningOf } from './keys.ts';

/** The message that a control is in, and its keys if it is the one that keys act on. */
export type Host = { messageId: string; bindings?: Map<string, Binding> };

const STYLES: Record<number, string> = { 1: 'primary', 3: 'success', 4: 'danger' };

export function Button({ button, host }: { button: APIButtonComponent; host: Host }): ReactElement | null {
  if ('sku_id' in button) return null;
  const { label, emoji, disabled, style } = button;
  const face = [emoji?.name && <span aria-hidden={Boolean(label)}>{emoji.name}</span>, label];
  if ('url' in button) {
    return (
      <Outlink className="button" url={button.url}>
        {face}
      </Outlink>
    );
  }
  const customId = button.custom_id;
  const name = meaningOf(button)?.name;
  // A pad shows all its keys all the time, to be learnt.
  const binding = disabled && label ? undefined : host.bindings?.get(customId);
  const { pending } = client.state;
  const isPressed = pending?.type === 'click' && pending.customId === customId;

  const press = ({ detail: clicks }: MouseEvent): void => {
    // A pointer leaves no focus on a pad, or the next Space would press this button again.
    if (name && clicks > 0) document.getElementById(host.messageId)?.focus({ preventScroll: true });
    turnWith(button);
    client.send({ type: 'click', messageId: host.messageId, customId });
  };

  return (
    <button
      type="button"
      className={`button ${STYLES[style] ?? ''} ${isPressed ? 'pressed' : ''}`}
      disabled={disabled}
      data-control={label ?? emoji?.name}
      title={name}
      aria-label={name && (STYLES[style] === 'danger' ? `${name}, red` : name)}
      aria-keyshortcuts={binding?.keys.join(' ')}
      onClick={press}
    >
      {face}
      {binding && <span className="key" aria-hidden="true" data-key={binding.hint} />}
    </button>
  );
}
