import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { ARCADE_PATH } from '../../protocol.ts';
import type { ArcadeSession } from '../session/arcade-session.ts';

type Props = ComponentProps<'a'> & { arcade: ArcadeSession; gameId?: string };

/** Opens a game, or the front page, without the reload that would end an Activity's session. */
export function Link({ arcade, gameId, ...rest }: Props): ReactElement {
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void arcade.open(gameId);
  };
  return <a href={gameId ? `${ARCADE_PATH}/${gameId}` : ARCADE_PATH} onClick={open} {...rest} />;
}
