// The one reader of typed text, for tables and exercises alike.
import type { Action, ActReply } from '../../shared/actions.ts';
import type { AnyGame, GameId } from '../../shared/games/index.ts';
import { LONGEST_TYPED_MOVE, type Answer, type TableRefusalCode } from '../../shared/table.ts';
import { glossary, say, termsOf } from '../../shared/words/index.ts';
import type { Names, Reading } from '../games/contract.ts';
import { rulesOf } from '../games/index.ts';
import { tidy } from '../games/typed-text.ts';
import { inNotation, spellingsOf, tableWordFor, verbFirst } from './interpreter.ts';
import { refuse } from './refusals.ts';

export type Typed = Omit<Extract<Action, { type: 'text' }>, 'type'>;

/** An `action` or a `reply` means the same in every game. The rest is what the rules made of it. */
type Meaning =
  Reading<AnyGame> | { kind: 'action'; action: Action } | { kind: 'reply'; reply: ActReply };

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

function flawIn(text: string): TableRefusalCode | null {
  if (text.length > LONGEST_TYPED_MOVE) return 'too-long';
  if (text !== '' && tidy(text) === '') return 'only-punctuation';
  return hasStraySign(text) ? 'stray-sign' : null;
}

function readTableWords({ text, selection }: Typed): Meaning | undefined {
  const flaw = flawIn(text);
  if (flaw) return { kind: 'reply', reply: { refusal: refuse(flaw) } };
  const question = tidy(text.replace(/[?¿]/g, ''));
  if (['help', ...(glossary()?.help ?? [])].map(tidy).includes(question)) {
    return { kind: 'reply', reply: { refusal: null, opensHelp: true } };
  }

  const words = tableWordFor(text, glossary()) ?? tidy(text);
  // Enter alone may play the selected cards, which nobody means by "done".
  const isContinue = CONTINUE_WORDS.includes(words) && selection.length === 0;
  const action = isContinue ? { type: 'continue' as const, selection } : TABLE_WORDS.get(words);
  return action && { kind: 'action', action };
}

const isUnknown = (reading: Reading<AnyGame>) =>
  reading.kind === 'refusal' && reading.refusal.code === 'unknown-move';

/** Text is read in the player's language only if it means nothing as English notation. */
function readMove(game: GameId, view: AnyGame['view'], typed: Typed): Reading<AnyGame> {
  const { text, selection, seatNames = [] } = typed;
  const rules = rulesOf(game);
  const [common, terms] = [glossary(), termsOf(game)];
  const translate = common && terms && ((words: string) => inNotation(words, common, terms));
  // A name may hold a word of the glossary, which is then translated with the rest of the move.
  const aliasesOf = (name: string) =>
    spellingsOf(name).flatMap((one) => (translate ? [one, translate(one)] : one));
  const names: Names = {
    aliasesOf: translate && ((name) => aliasesOf(say(name))),
    seats: seatNames.map(aliasesOf),
  };
  const reading = rules.readMove(view, text, selection, names);
  if (!translate || !isUnknown(reading)) return reading;

  const translated = verbFirst(translate(text), terms);
  // Empty text would be Enter.
  return translated === '' ? reading : rules.readMove(view, translated, selection, names);
}

/** Empty text is Enter on the player's turn. */
export function readTyped(game: GameId, view: AnyGame['view'], typed: Typed): Meaning {
  return readTableWords(typed) ?? readMove(game, view, typed);
}

export function replyTo(
  meaning: Exclude<Meaning, { kind: 'action' }>,
  make: (move: string) => Answer,
): ActReply {
  switch (meaning.kind) {
    case 'reply':
      return meaning.reply;
    case 'move':
      return { refusal: make(meaning.move) };
    case 'selection':
      return { refusal: null, selection: meaning.selection };
    case 'refusal':
      return { refusal: { by: 'rules', refusal: meaning.refusal } };
  }
}
