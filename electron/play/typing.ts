import type { Action } from '../../shared/actions.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import { LONGEST_TYPED_MOVE, type Refusal } from '../../shared/table.ts';
import { glossary, say } from '../../shared/words/index.ts';
import type { Phrase } from '../../shared/words/messages.ts';
import type { Reading } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import { tidy } from '../games/typed-text.ts';
import type { GameInPlay } from './game-in-play.ts';
import { inNotation, spellingsOf, tableWordFor, verbFirst } from './interpreter.ts';
import { refuse } from './refusals.ts';

const TABLE_WORDS = new Map<string, Action>([
  ['r', { type: 'random' }],
  ['random', { type: 'random' }],
  ['random card', { type: 'random' }],
  ['undo', { type: 'undo' }],
  ['redo', { type: 'redo' }],
  ['hint', { type: 'hint' }],
  ['show', { type: 'lift' }],
]);

const CONTINUE_WORDS = ['continue', 'done'];

// Tidying drops these signs, and so would make "-7C" the 7♣, "0-2" two places and "2.5" a 25.
const MINUS = /^\s*[\p{Pd}−]|[\s,;("'“„«][\p{Pd}−]+[^\s\p{Pd}]/u;
const RANGE_OR_DECIMAL = /\d\s*\p{Pd}\s*\d|(?<!\p{L})\.\d/u;

function hasStraySign(typed: string): boolean {
  const text = typed.normalize('NFKC').replace(/\p{Cf}/gu, '');
  return MINUS.test(text) || RANGE_OR_DECIMAL.test(text);
}

/** What typed text means in every game. Null if it is for the game's own rules to read. */
export function readTableWords(typed: string, hasChosenCards: boolean): Action | Refusal | null {
  if (typed.length > LONGEST_TYPED_MOVE) return refuse('too-long');
  if (tidy(typed) === '') return refuse('only-punctuation');
  if (hasStraySign(typed)) return refuse('stray-sign');
  const words = tableWordFor(typed, glossary()) ?? tidy(typed);
  // Enter alone may play the selected cards, which nobody means by "done".
  if (CONTINUE_WORDS.includes(words) && !hasChosenCards) return { type: 'continue', selection: [] };
  return TABLE_WORDS.get(words) ?? null;
}

const isUnknown = (reading: Reading<AnyGame>) =>
  reading.kind === 'refusal' && reading.refusal.code === 'unknown-move';

/** Text is read in the player's language only if it means nothing as English notation. */
export function readTyped(
  game: GameId,
  view: AnyGame['view'],
  text: string,
  selection: readonly number[],
): Reading<AnyGame> {
  const rules = rulesOf(game);
  const terms = glossary();
  if (!terms) return rules.readMove(view, text, selection);

  // A name may hold a word of the glossary, which is then translated with the rest of the move.
  const aliasesOf = (name: Phrase) =>
    spellingsOf(say(name)).flatMap((one) => [one, inNotation(one, terms, game)]);
  const reading = rules.readMove(view, text, selection, aliasesOf);
  if (!isUnknown(reading)) return reading;

  const translated = verbFirst(inNotation(text, terms, game), terms.games[game]);
  // Empty text would be Enter.
  return translated === '' ? reading : rules.readMove(view, translated, selection, aliasesOf);
}

/** Whether the action is the typed move that plays on from a win, which no ended table takes. */
export function asksForEndless(inPlay: GameInPlay, action: Action): boolean {
  const { endlessMove, header } = inPlay;
  if (endlessMove === null || action.type !== 'text') return false;
  if (readTableWords(action.text, false)) return false;
  const reading = readTyped(header.game, inPlay.actorsView, action.text, []);
  return reading.kind === 'move' && reading.move === endlessMove;
}
