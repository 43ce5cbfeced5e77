// The tables of docs/rules/malatro.md, as the declarations give them.
import { ANTES, blindsOf } from '../../../electron/games/malatro/blinds.ts';
import { BOSSES } from '../../../electron/games/malatro/bosses.ts';
import { DECK_CHANGES } from '../../../electron/games/malatro/deck-changes.ts';
import { CLASSIC_JOKERS } from '../../../electron/games/malatro/jokers/classic.ts';
import { describeJoker, JOKERS, newJoker } from '../../../electron/games/malatro/jokers/index.ts';

const textOf = ({ id }) => describeJoker(newJoker(id)).text;

function targetsOf(ante) {
  const { blinds } = blindsOf({ roundsWon: 3 * (ante - 1), bosses: [], fixedTarget: null });
  return blinds.map(({ target }) => target.toLocaleString('en'));
}

export const TABLES = {
  classic: [['Joker', 'Effect'], ...CLASSIC_JOKERS.map((joker) => [joker.name, textOf(joker)])],
  antes: [
    ['Ante', 'Small blind', 'Big blind', 'Boss'],
    ...Array.from({ length: ANTES }, (_, place) => [`${place + 1}`, ...targetsOf(place + 1)]),
  ],
  jokers: [
    ['Joker', 'Rarity', 'Effect'],
    ...JOKERS.map((joker) => [joker.name, joker.rarity, textOf(joker)]),
  ],
  bosses: [
    ['Boss', 'From ante', 'Rule'],
    ...BOSSES.map(({ name, fromAnte, text }) => [name, `${fromAnte}`, text]),
  ],
  changes: [
    ['Item', 'Price', 'Effect'],
    ...DECK_CHANGES.map(({ name, price, text }) => [name, `$${price}`, text]),
  ],
};
