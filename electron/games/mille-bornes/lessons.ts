import { deckOf } from '../../../shared/games/mille-bornes/table.ts';
import type { MilleBornes } from '../../../shared/games/mille-bornes/types.ts';
import { phrase, type KeyAfter } from '../../../shared/words/messages.ts';
import type { Cue, Lesson } from '../contract.ts';
import { stackedWith } from '../stacked-deck.ts';

function cue(
  move: string,
  text: KeyAfter<'mille-bornes.cue.'>,
  otherwise?: KeyAfter<'mille-bornes.instead.'>,
): Cue {
  return {
    move,
    text: phrase(`mille-bornes.cue.${text}`),
    otherwise: otherwise && phrase(`mille-bornes.instead.${otherwise}`),
  };
}

const options = { rules: 'jamb', length: 'race', players: 2, first: 0 } as const;

const first: Lesson<MilleBornes> = {
  options,
  deal: 1,
  stackedDeck: stackedWith(
    `roll repair 200 roll spare-tire flat-tire stop roll repair 100
    gasoline speed-limit roll 75 gasoline 50 100 25 200 25 100 25 100 50 end-of-limit 50 repair 50
    roll 75 spare-tire`,
    deckOf(options),
  ),
  script: [
    cue('play roll', 'roll', 'no-discard'),
    'discard repair',
    cue('play 200', 'miles', 'no-discard'),
    'play roll',
    cue('play stop', 'hazard', 'no-discard'),
    'play flat-tire',
    cue('play spare-tire', 'remedy', 'no-discard'),
    'play roll',
    cue('play roll', 'roll-again', 'no-discard'),
    'play 100',
    cue('play 200', 'two-hundreds', 'largest'),
    'play speed-limit',
    cue('discard gasoline', 'discard', 'discard'),
    'play 75',
    cue('play end-of-limit', 'limit', 'no-discard'),
    'play 50',
    cue('play 100', 'drive', 'no-discard'),
    'play 25',
    cue('play 100', 'drive', 'no-discard'),
    'play 25',
    cue('play 100', 'exactly', 'no-discard'),
    cue('finish', 'finish', 'finish'),
  ],
  closing: phrase('mille-bornes.lesson-end.first'),
};

const safeties: Lesson<MilleBornes> = {
  options,
  deal: 1,
  stackedDeck: stackedWith(
    `right-of-way accident driving-ace roll 200 50 gasoline 25 spare-tire 50
    100 100 25 100 100 25 100 25 100 25 repair 25 200 50 gasoline 50 gasoline`,
    deckOf(options),
  ),
  script: [
    cue('play right-of-way', 'safety', 'keep-ace'),
    cue('play 200', 'keep-ace', 'keep-ace'),
    'play accident',
    cue('coup', 'coup', 'coup'),
    cue('play 100', 'after-coup', 'no-discard'),
    'play roll',
    cue('play 100', 'drive', 'no-discard'),
    'play 50',
    cue('play 100', 'drive', 'no-discard'),
    'play 25',
    cue('play 100', 'drive', 'no-discard'),
    'play 50',
    cue('play 100', 'exactly', 'no-discard'),
    cue('extend', 'extend', 'extend'),
    'play 25',
    cue('play 200', 'long-trip', 'largest'),
    'play 25',
    cue('play 100', 'last', 'no-discard'),
  ],
  closing: phrase('mille-bornes.lesson-end.safeties'),
};

export const lessons = [first, safeties];
