// Normal with one bad habit. Each is named by the idea that it gets wrong.
import { goalOf, blockedBy, heldBeyond } from '../../../electron/games/mickey-mantle/bots/facts.ts';
import { movesIn } from '../../../electron/games/mickey-mantle/view.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';
import { isHazard, isSafety } from '../../../shared/games/mille-bornes/cards.ts';

const SEVENS = { game: 'mickey-mantle', options: { computers: 3 } };
const RACE = { game: 'mille-bornes', options: { rules: 'jamb', length: 'race' } };
const CLASSIC = { game: 'malatro', options: { mode: 'classic' } };

const waitOf = (card, view) => (card === 'skip' ? 0 : (goalOf(card, view)?.waits ?? 0));
const playOf = (isKind) => (move) => move.startsWith('play') && isKind(move.split(' ')[1]);
const highestPlay = (view) => malatro.chooseMove(view, 'easy', 0);

export const BAD_HABITS = {
  'opening-a-suit': {
    ...SEVENS,
    told: 'Opens no suit while another card fits',
    change: (view, move) =>
      move.startsWith('7') && movesIn(view).find((card) => !card.startsWith('7')),
  },
  'own-way': {
    ...SEVENS,
    told: 'First plays the cards that lead nowhere',
    change: (view) => movesIn(view).find((card) => waitOf(card, view) === 0),
  },
  'which-way-first': {
    ...SEVENS,
    told: 'Starts on the shorter of two ways',
    change: (view) =>
      movesIn(view)
        .filter((card) => waitOf(card, view) > 0)
        .sort((a, b) => waitOf(a, view) - waitOf(b, view))[0],
  },
  blocking: {
    ...SEVENS,
    told: 'Lets go of the cards that hold up others',
    change: (view) =>
      movesIn(view)
        .filter((card) => card !== 'skip' && heldBeyond(card, view).length === 0)
        .sort((a, b) => blockedBy(b, view) - blockedBy(a, view))
        .find((card) => blockedBy(card, view) > 0),
  },
  'saving-a-coup': {
    ...RACE,
    told: 'Plays every safety at once',
    change: ({ moves }) => moves.find(playOf(isSafety)),
  },
  attack: {
    ...RACE,
    told: 'Plays no hazard',
    change: ({ moves }, move) =>
      playOf(isHazard)(move) &&
      moves.find((other) => !playOf(isHazard)(other) && !playOf(isSafety)(other)),
  },
  'what-to-discard': {
    ...RACE,
    told: 'Discards whatever comes last in the hand',
    change: ({ moves }, move) =>
      move.startsWith('discard') &&
      moves.findLast((other) => other.startsWith('discard') && !isSafety(other.split(' ')[1])),
  },
  'driving-on': {
    ...RACE,
    told: 'Throws away miles under 100',
    change: (_, move) => /^play (25|50|75)$/.test(move) && move.replace('play', 'discard'),
  },
  'using-discards': {
    ...CLASSIC,
    told: 'Never discards',
    change: (view, move) => move.startsWith('discard') && highestPlay(view),
  },
  'best-play': {
    ...CLASSIC,
    told: 'Leaves a card out of its play',
    change: (_, move) => /^play \d+ \d/.test(move) && move.replace(/ \d+/, ''),
  },
  spending: {
    game: 'malatro',
    options: PLAIN_RUN,
    told: 'Buys nothing',
    change: ({ phase }) => phase === 'shop' && 'begin',
  },
};
