import type { GameContent, StoryScene } from '../../game-content.ts';
import { ROUTES } from '../../protocol.ts';
import { provideIcons } from '../draw/index.ts';
import { request } from './account.ts';

const games = new Map<string, Promise<GameContent | undefined>>();

async function fetchGame(gameId: string): Promise<GameContent | undefined> {
  const { body } = await request<GameContent>(ROUTES.game(gameId));
  if (body) provideIcons(body.icons);
  else games.delete(gameId);
  return body;
}

/** Each game is fetched once, unless that fails. */
export function loadGame(gameId: string): Promise<GameContent | undefined> {
  const game = games.get(gameId) ?? fetchGame(gameId);
  games.set(gameId, game);
  return game;
}

export function coverOf({ levels, scenes }: GameContent): StoryScene['picture'] | undefined {
  return scenes[levels[0]?.before ?? '']?.picture;
}
