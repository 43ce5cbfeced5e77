import type { GameId, GameMap } from '../../shared/games/index.ts';
import { choiceOf, gradeOf, type Grade } from '../../shared/grades.ts';
import type { Game } from './contract.ts';
import { malatro } from './malatro/index.ts';
import { mickeyMantle } from './mickey-mantle/index.ts';
import { milleBornes } from './mille-bornes/index.ts';

type Registry = { [Id in GameId]: Game<GameMap[Id]> };

export const games = {
  'mickey-mantle': mickeyMantle,
  'mille-bornes': milleBornes,
  malatro,
} satisfies Registry;

export function rulesOf<Id extends GameId>(game: Id): Game<GameMap[Id]> {
  const registry: Registry = games;
  return registry[game];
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
  return earned !== 'best' && rulesOf(game).judgedAs?.(view, move) === 'free' ? 'good' : earned;
}
