// The tables of docs/rules/malatro.md, as the declarations give them.
import { antesIn, blindsOf } from '../../../electron/games/malatro/blinds.ts';
import { CLASSIC_JOKERS } from '../../../electron/games/malatro/editions/first/classic-jokers.ts';
import { describeJoker, newJoker } from '../../../electron/games/malatro/jokers.ts';
import { say } from '../../../shared/words/index.ts';
import { BOSSES, DECK_CHANGES, JOKERS } from './tables.ts';

const GAME = { edition: 1, bosses: [], fixedTarget: null };

const textOf = ({ id }) => say(describeJoker(GAME, newJoker(GAME, id)).text);

function targetsOf(ante) {
  const { blinds } = blindsOf({ ...GAME, roundsWon: 3 * (ante - 1) });
  return blinds.map(({ target }) => target.toLocaleString('en'));
}

export const TABLES = {
  classic: [
    ['Joker', 'Effect'],
    ...CLASSIC_JOKERS.map((joker) => [say(joker.name), textOf(joker)]),
  ],
  antes: [
    ['Ante', 'Small blind', 'Big blind', 'Boss'],
    ...Array.from({ length: antesIn(GAME) }, (_, place) => [
      `${place + 1}`,
      ...targetsOf(place + 1),
    ]),
  ],
  jokers: [
    ['Joker', 'Rarity', 'Effect'],
    ...JOKERS.map((joker) => [say(joker.name), joker.rarity, textOf(joker)]),
  ],
  bosses: [
    ['Boss', 'From ante', 'Rule'],
    ...BOSSES.map(({ name, fromAnte, text }) => [say(name), `${fromAnte}`, say(text)]),
  ],
  changes: [
    ['Item', 'Price', 'Effect'],
    ...DECK_CHANGES.map(({ name, price, text }) => [say(name), `$${price}`, say(text)]),
  ],
};
