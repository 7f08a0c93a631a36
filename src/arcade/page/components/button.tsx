import type { ComponentProps, ReactElement } from 'react';

function takeFocus(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

/** A screen's primary button takes the focus, so that Enter or a gamepad's A goes on. */
export function Button({
  isPrimary,
  ...rest
}: ComponentProps<'button'> & { isPrimary?: boolean }): ReactElement {
  return (
    <button
      type="button"
      className={isPrimary ? 'button primary' : 'button'}
      ref={isPrimary ? takeFocus : undefined}
      {...rest}
    />
  );
}
