import { DECK } from '../../../shared/cards.ts';
import type { Malatro } from '../../../shared/games/malatro/types.ts';
import { phrase, type KeyAfter } from '../../../shared/words/messages.ts';
import type { Cue, Lesson } from '../contract.ts';
import { stackedWith } from '../stacked-deck.ts';

function cue(
  move: string,
  text: KeyAfter<'malatro.cue.'>,
  otherwise?: KeyAfter<'malatro.instead.'>,
): Cue {
  return {
    move,
    text: phrase(`malatro.cue.${text}`),
    otherwise: otherwise && phrase(`malatro.instead.${otherwise}`),
  };
}

const first: Lesson<Malatro> = {
  options: { mode: 'classic', target: 1000 },
  deal: 1,
  stackedDeck: stackedWith('KS KH 9D 7D 4D 2C 5S 10C AD 3C QD 6S 8H JC', DECK),
  script: [
    cue('add greedy', 'joker', 'joker'),
    cue('begin', 'begin'),
    cue('play 0 1', 'pair', 'pair'),
    cue('discard 3 4 5 7', 'discard', 'discard'),
    cue('play 0 1 2 3 4', 'flush', 'flush'),
  ],
  closing: phrase('malatro.lesson-end.first'),
};

const shop: Lesson<Malatro> = {
  options: { mode: 'run', edition: 2, deck: 'plain', stake: 1 },
  deal: 2329,
  script: [
    'begin',
    'play 0 1 3 5 7',
    'discard 1 3 4 7',
    'discard 4 5 6 7',
    'play 0 1 2 3 7',
    'buy 0',
    'begin',
    'begin',
    'play 0 2 4 6 7',
    'play 0 3 4 6',

    cue('buy 0', 'buy', 'buy'),
    cue('move 1 0', 'order', 'order'),
    cue('begin', 'leave', 'leave'),
    cue('begin', 'boss'),
    cue('play 5 6', 'nines', 'nines'),
  ],
  closing: phrase('malatro.lesson-end.shop'),
};

export const lessons = [first, shop];
