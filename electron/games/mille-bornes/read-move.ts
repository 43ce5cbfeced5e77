import { CARDS, isHazard, pileFor, PILES } from '../../../shared/games/mille-bornes/cards.ts';
import type { Card } from '../../../shared/games/mille-bornes/cards.ts';
import {
  carsNamedFor,
  discardOf,
  formatMove,
  playOf,
} from '../../../shared/games/mille-bornes/moves.ts';
import {
  carCount,
  carOf,
  carsAt,
  rivalsOf,
  seatsAt,
} from '../../../shared/games/mille-bornes/table.ts';
import { CAR_COLOURS } from '../../../shared/games/mille-bornes/info.ts';
import type { MilleBornes, Refusal, View } from '../../../shared/games/mille-bornes/types.ts';
import type { CarNumber, MoveText } from '../../../shared/games/mille-bornes/notation.ts';
import { ownCards } from '../../../shared/games/mille-bornes/unseen.ts';
import type { Names, Reading } from '../contract.ts';
import { tidy } from '../typed-text.ts';

type Answer = MoveText | Refusal;

const NICKNAMES: Partial<Record<Card, string[]>> = {
  accident: ['crash'],
  'flat-tire': ['flat', 'flat tyre'],
  'out-of-gas': ['out', 'no gas', 'empty'],
  'speed-limit': ['limit', 'speed'],
  repair: ['repairs', 'fix'],
  'spare-tire': ['spare', 'spare tyre'],
  gasoline: ['gas', 'fuel', 'petrol'],
  roll: ['go', 'green', 'green light'],
  stop: ['red', 'red light'],
  'end-of-limit': ['end limit', 'end of speed limit', 'eol'],
  'driving-ace': ['ace'],
  'puncture-proof': ['puncture'],
  'extra-tank': ['tank'],
  'right-of-way': ['right', 'row'],
};

const MOVE_WORDS: [MoveText, string[]][] = [
  ['draw', ['draw', 'draw card', 'draw a card', 'take', 'pick']],
  ['coup', ['coup', 'coup fourre', 'play coup', 'play coup fourre']],
  ['pass', ['pass']],
  ['extend', ['extend', 'extension', '1000']],
  ['finish', ['finish']],
  ['next', ['next', 'next hand', 'deal']],
];

/** Names are matched without their spaces, so "flattire" will do. But "2,5" is no 25. */
const squeezed = (text: string) => tidy(text).replace(/ (?!\d)/g, '');

const CARDS_BY_NAME = new Map(
  CARDS.flatMap((card) =>
    [card, ...(NICKNAMES[card] ?? [])].map((name) => [squeezed(name), card] as const),
  ),
);

const MOVES_BY_WORD = new Map(
  MOVE_WORDS.flatMap(([move, words]) => words.map((word) => [word, move] as const)),
);

const EXTENSION_ANSWERS = new Map<string, MoveText>([
  ['yes', 'extend'],
  ['no', 'finish'],
]);

const COUP_ANSWERS = new Map<string, MoveText>([
  ['yes', 'coup'],
  ['no', 'pass'],
]);

const VERB = /^(?:(play|p)|(discard|throw away|throw|drop|d))(?: |$|(?=\d))/;

function cardNamed(words: string): Card | undefined {
  const name = words.replace(/^(?:the|an|a|my) /, '').replace(/(?<=\d) ?(?:miles|mi|km)$/, '');
  return CARDS_BY_NAME.get(squeezed(name));
}

/** What Enter does, or what the player should do instead. */
function answerToEnter({ phase }: View): Answer {
  switch (phase.name) {
    case 'between-hands':
      return 'next';
    case 'draw':
      return { code: 'must-draw' };
    case 'coup':
      return { code: phase.outOfTurn ? 'coup-or-pass' : 'coup-on-offer', safety: phase.safety };
    case 'play':
      return { code: 'choose-card' };
    case 'extension':
      return { code: 'extend-or-finish' };
    case 'over':
      return { code: 'game-over' };
  }
}

/** A view, with the spellings of each seat's name. */
type NamedView = View & { names: NonNullable<Names['seats']> };

/** Takes a whole name, or its first words. Undefined if it is nobody's, or is in two rival cars. */
function carOfDriver(seen: NamedView, words: string): CarNumber | undefined {
  const carsWhere = (fits: (name: string) => boolean) =>
    seatsAt(seen).flatMap((seat) => (seen.names[seat]?.some(fits) ? carOf(seen, seat) : []));
  const whole = carsWhere((name) => name === words);
  const cars = whole.length > 0 ? whole : carsWhere((name) => name.startsWith(`${words} `));
  const [rival, another] = new Set(cars.filter((car) => car !== carOf(seen, seen.seat ?? 0)));
  return another === undefined ? (rival ?? cars[0]) : undefined;
}

/** Reads "2", "car 2", "green", "the green car" or "Fox". */
function carNamed(seen: NamedView, words: string): CarNumber | undefined {
  const name = words.replace(/^(?:the )?(?:car ?)?/, '').replace(/ (?:car|team)$/, '');
  const plain = carsAt(seen).find((car) => name === String(car) || name === CAR_COLOURS[car]);
  return plain ?? carOfDriver(seen, words);
}

/** A hazard that could go on only one car need not name it. */
function readPlay(seen: View, card: Card): Answer {
  const cars = carsNamedFor(card, seen.moves);
  if (!isHazard(card) || cars.length === 0) return playOf(card, seen.phase);
  if (cars.length > 1) return { code: 'choose-car', card, cars };
  return formatMove({ verb: 'play', card, on: cars[0] });
}

function readPlayOn(seen: NamedView, card: Card, place: string): Answer {
  const seat = seen.seat ?? 0;
  const wrongPile: Refusal = { code: 'wrong-pile', card, pile: pileFor(card) };
  const pile = PILES.find((one) => tidy(one) === place);
  if (pile) return pile === pileFor(card) ? readPlay(seen, card) : wrongPile;

  const on = carNamed(seen, place);
  const isOwn = on === carOf(seen, seat);
  if (!isHazard(card)) {
    if (on === undefined) return { code: 'unknown-move' };
    return isOwn ? readPlay(seen, card) : wrongPile;
  }
  if (on === undefined) return { code: 'no-such-car', cars: rivalsOf(seen, seat) };
  if (isOwn) return { code: 'own-car', card };
  return formatMove({ verb: 'play', card, ...(carCount(seen) > 2 && { on }) });
}

function selectedCard(seen: View, selection: readonly number[]): Card | Refusal {
  const chosen = ownCards(seen).filter((_, place) => selection.includes(place));
  if (chosen.length > 1) return { code: 'several-cards' };
  return chosen[0] ?? { code: 'choose-card' };
}

function readCardMove(seen: NamedView, words: string, selection: readonly number[]): Answer {
  const discards = VERB.exec(words)?.[2] !== undefined;
  const rest = words.replace(VERB, '');
  const [, cardWords = rest, place] = (!discards && /^(?:(.+?) )?on (.+)$/.exec(rest)) || [];
  const isSelected = rest === '' || rest === `on ${place}`;

  const card = isSelected ? selectedCard(seen, selection) : cardNamed(cardWords);
  if (typeof card !== 'string') return card ?? { code: 'unknown-move' };
  if (discards) return discardOf(card);
  return place === undefined ? readPlay(seen, card) : readPlayOn(seen, card, place);
}

function answerTo(seen: NamedView, text: string, selection: readonly number[]): Answer {
  const words = tidy(text);
  if (words === '') return answerToEnter(seen);
  // While a hazard is selected, the car alone will do.
  const isAiming = carCount(seen) > 2 && selection.some((place) => isHazard(ownCards(seen)[place]));
  if (isAiming && carNamed(seen, words) !== undefined)
    return readCardMove(seen, `on ${words}`, selection);
  if (words === 'd' && seen.phase.name === 'draw') return 'draw';
  return (
    seen.moves.find((move) => move === text) ??
    MOVES_BY_WORD.get(words) ??
    (seen.phase.name === 'extension' ? EXTENSION_ANSWERS.get(words) : undefined) ??
    (seen.moves.includes('pass') ? COUP_ANSWERS.get(words) : undefined) ??
    readCardMove(seen, words, selection)
  );
}

function unknownMove(seen: View): Refusal {
  if (seen.phase.name === 'play') return { code: 'unknown-move' };
  const answer = answerToEnter(seen);
  const awaited: Refusal = typeof answer === 'string' ? { code: 'hand-over' } : answer;
  return { code: 'unknown-move', awaited };
}

export function readMove(
  seen: View,
  text: string,
  selection: readonly number[],
  { seats = [] }: Names = {},
): Reading<MilleBornes> {
  const answer = answerTo({ ...seen, names: seats }, text, selection);
  if (typeof answer === 'string') return { kind: 'move', move: answer };
  return { kind: 'refusal', refusal: answer.code === 'unknown-move' ? unknownMove(seen) : answer };
}
