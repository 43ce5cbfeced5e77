import { addToCatalogue, type GameId, type GameMap } from '../../shared/games/index.ts';
import { choiceOf, gradeOf, isAtLeast, type Grade } from '../../shared/grades.ts';
import type { Game } from './contract.ts';
import { malatro } from './malatro/index.ts';
import { mickeyMantle } from './mickey-mantle/index.ts';
import { milleBornes } from './mille-bornes/index.ts';

const registry = new Map<GameId, unknown>();

function register<Id extends GameId, State>(id: Id, game: Game<GameMap[Id], State>) {
  addToCatalogue(id, game.info);
  registry.set(id, game);
  return game;
}

export const games = {
  'mickey-mantle': register('mickey-mantle', mickeyMantle),
  'mille-bornes': register('mille-bornes', milleBornes),
  malatro: register('malatro', malatro),
};

export function rulesOf<Id extends GameId>(game: Id): Game<GameMap[Id]> {
  return registry.get(game) as Game<GameMap[Id]>;
}

/** What Review says of a move, from the view alone. A caller that has the advice can pass it. */
export function grade<Id extends GameId>(
  game: Id,
  view: GameMap[Id]['view'],
  move: string,
  seed: number,
  advice = rulesOf(game).advise(view, seed, move),
): Grade {
  const earned = gradeOf(choiceOf(advice, move), advice);
  return isAtLeast(earned, 'good') && rulesOf(game).judgedAs?.(view, move) === 'free'
    ? 'good'
    : earned;
}
