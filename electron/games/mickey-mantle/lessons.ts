import type { MickeyMantle } from '../../../shared/games/mickey-mantle/types.ts';
import { phrase, type KeyAfter } from '../../../shared/words/messages.ts';
import type { Cue, Lesson } from '../contract.ts';

function cue(
  move: string,
  text: KeyAfter<'mickey-mantle.cue.'>,
  otherwise?: KeyAfter<'mickey-mantle.instead.'>,
): Cue {
  return {
    move,
    text: phrase(`mickey-mantle.cue.${text}`),
    otherwise: otherwise && phrase(`mickey-mantle.instead.${otherwise}`),
  };
}

export const lessons: Lesson<MickeyMantle>[] = [
  {
    options: { computers: 3, first: 0 },
    deal: 45597,
    script: [
      cue('7C', 'seven'),
      '7S',
      '8S',
      cue('6C', 'outward'),
      '7H',
      '5C',
      cue('6H', 'any-row'),
      '4C',
      '8C',
      '3C',
      cue('5H', 'own-way', 'own-way'),
      '9C',
      '8H',
      cue('2C', 'only-one'),
      '9H',
      '7D',
      'AC',
      '8D',
      '4H',
      '10H',
      cue('3H', 'skipped', 'own-way'),
      '10C',
      'JC',
      '2H',
      cue('AH', 'ace', 'blocking'),
      '6D',
      'JH',
      'QC',
      cue('9D', 'must-play'),
      'QH',
      '9S',
      cue('10S', 'high-end', 'high-end'),
      'KH',
      'JS',
      '6S',
      cue('10D', 'only-one'),
      'KC',
      '5S',
      'JD',
      cue('4S', 'only-one'),
      'QS',
      'KS',
      cue('AS', 'only-one'),
      '5D',
      '3S',
      cue('4D', 'last'),
    ],
    closing: phrase('mickey-mantle.lesson-end.first'),
  },
];
