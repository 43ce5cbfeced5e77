import type { Description, Face } from '../../../shared/games/malatro/pieces.ts';
import { COURT, ofRank, ofSuit, type CardKind } from './scoring/card-kinds.ts';
import { extrasText, gainText, type Extras, type Gain, type Play } from './scoring/effects.ts';

interface Rule {
  text: string;
  /** A silenced card helps to make a combination, but sets off nothing. */
  silences?(face: Face): boolean;
  /** Whether the round's nth card, from 1, is drawn face down. */
  hides?(nth: number): boolean;
  /** Comes after all the jokers. */
  onPlay?(play: Play): Gain | null;
  extras?: Extras;
  targetFactor?: number;
  disablesSlot?: number;
}

export interface Boss extends Description, Rule {
  /** The first ante in which it may appear. */
  fromAnte: number;
}

function boss(name: string, fromAnte: number, art: Boss['art'], rule: Rule): Boss {
  return { id: name.toLowerCase().replace('the ', ''), name, fromAnte, art, ...rule };
}

const silences = (kind: CardKind): Rule => ({ text: `No ${kind.noun} scores`, silences: kind.has });

const takes = (extras: Extras): Rule => ({ text: extrasText(extras), extras });

const punishes = (condition: string, holds: (play: Play) => boolean, gain: Gain): Rule => ({
  text: `${gainText(gain)} ${condition}`,
  onPlay: (play) => (holds(play) ? gain : null),
});

const wantsAtLeast = (size: number, gain: Gain) =>
  punishes(`if fewer than ${size} cards are played`, (play) => play.size < size, gain);

const hidesOneIn = (count: number): Rule => ({
  text: `One card in every ${count} is drawn face down`,
  hides: (nth) => nth % count === 0,
});

const hidesFirst = (count: number): Rule => ({
  text: `The first ${count} cards are dealt face down`,
  hides: (nth) => nth <= count,
});

const charges = (fee: number): Rule => ({
  text: `Each play costs $${fee}, or all that you have if that is less`,
  onPlay: ({ money }) => (money > 0 ? { money: -Math.min(fee, money) } : null),
});

const raisesTarget = (targetFactor: number): Rule => ({
  text: `The target is ${targetFactor} times the usual`,
  targetFactor,
});

export const BOSSES: readonly Boss[] = [
  boss('The Rebel', 1, 'game-icons:guillotine', silences(COURT)),
  boss('The Cynic', 1, 'game-icons:broken-heart', silences(ofSuit('H'))),
  boss('The Woodcutter', 1, 'game-icons:hatchet', silences(ofSuit('C'))),
  boss('The Snob', 1, 'game-icons:lorgnette', silences(ofRank('2', '3', '4', '5', '6'))),
  boss('The Pickpocket', 1, 'game-icons:robber', takes({ handSize: -1 })),
  boss('The Warden', 2, 'game-icons:padlock', takes({ discards: -2 })),
  boss('The Curfew', 2, 'game-icons:hourglass', takes({ plays: -1 })),
  boss('The Fog', 2, 'game-icons:fog', hidesOneIn(5)),
  boss('The Eclipse', 1, 'game-icons:eclipse', hidesFirst(4)),
  boss('The Glutton', 1, 'game-icons:gluttony', wantsAtLeast(5, { times: 0.5 })),
  boss(
    'The Critic',
    3,
    'game-icons:quill',
    punishes('if the combination was already played this round', (play) => play.isRepeat, {
      times: 0.5,
    }),
  ),
  boss('The Tollkeeper', 1, 'game-icons:gate', charges(2)),
  boss('The Giant', 3, 'game-icons:giant', raisesTarget(1.5)),
  boss('The Jailer', 3, 'game-icons:imprisoned', {
    text: 'The leftmost joker does nothing',
    disablesSlot: 0,
  }),
];

export function bossOf(id: string | null): Boss | undefined {
  return BOSSES.find((one) => one.id === id);
}
