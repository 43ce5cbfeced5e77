// The lists on Malatro's rules pages, as the declarations give them. `npm run rules` writes them.
import { antesIn, blindsOf } from '../../../electron/games/malatro/blinds.ts';
import { CLASSIC_JOKERS } from '../../../electron/games/malatro/editions/first/classic-jokers.ts';
import { editionOf } from '../../../electron/games/malatro/editions/index.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { say, t } from '../../../shared/words/index.ts';

const FIRST = editionOf({ edition: 1 });
const SECOND = editionOf({ edition: 2 });
const { parts, shop, interest, allowances } = SECOND;

const MEANINGS = {
  'suited-five': 'Five cards of one rank and one suit',
  'suited-house': 'A full house in one suit',
  'five-of-a-kind': 'Five cards of one rank',
  'straight-flush': 'A straight that is also a flush',
  'four-of-a-kind': 'Four cards of one rank',
  'full-house': 'Three of one rank and two of another',
  flush: 'Five cards of one suit',
  straight: 'Five ranks in a row',
  'three-of-a-kind': 'Three cards of one rank',
  'two-pair': 'Two of one rank and two of another',
  pair: 'Two cards of one rank',
  'high-card': 'None of the above',
};

const figure = (number) => number.toLocaleString('en');
const dollars = (sum) => `$${sum}`;

const NAME = ({ name }) => say(name);
const TEXT = ({ text }) => say(text);
const PRICE = ({ price }) => dollars(price);
const POWER = ({ text, startingCount = 0 }) => say(text(startingCount));

/** One row for each piece, and one column for each heading. */
const table = (pieces, columns) => [
  Object.keys(columns),
  ...[...pieces.values()].map((piece) => Object.values(columns).map((cell) => `${cell(piece)}`)),
];

const forSale = (heading, pieces) => table(pieces, { [heading]: NAME, Price: PRICE, Effect: TEXT });

function targets(edition, antes) {
  const start = malatro.start({ mode: 'run', edition }, 1);
  const inAnte = (place) => (ante) =>
    figure(blindsOf({ ...start, roundsWon: 3 * (ante - 1) }).blinds[place].target);
  return table(antes, {
    Ante: String,
    'Small blind': inAnte(0),
    'Big blind': inAnte(1),
    Boss: inAnte(2),
  });
}

const listsOfEvery = (edition, { jokers, bosses }) => ({
  antes: targets(
    edition,
    Array.from({ length: antesIn({ edition }) }, (_, place) => place + 1),
  ),
  jokers: table(jokers, { Joker: NAME, Rarity: ({ rarity }) => rarity, Effect: POWER }),
  bosses: table(bosses, { Boss: NAME, 'From ante': ({ fromAnte }) => fromAnte, Rule: TEXT }),
});

const charmsWhere = (test) => [...parts.charms.values()].filter(test);

const SECOND_LISTS = {
  ...listsOfEvery(2, SECOND),
  combinations: table(Object.entries(SECOND.combinations).reverse(), {
    Combination: ([id]) => t(`combination.${id}`),
    'What it is': ([id]) => MEANINGS[id],
    'Chips × multiplier': ([, { base }]) => base.join(' × '),
    'Each level adds': ([, { perLevel }]) => `${perLevel[0]} chips, ${perLevel[1]} multiplier`,
  }),
  classic: table(CLASSIC_JOKERS, { Joker: NAME, Effect: POWER }),
  allowances: table([allowances.run], {
    Plays: ({ plays }) => plays,
    Discards: ({ discards }) => discards,
    'Joker slots': ({ jokerSlots }) => jokerSlots,
    'Charm slots': () => parts.charmSlots,
    'Starting money': ({ money }) => dollars(money),
    'Smallest deck': () => `${shop.smallDeck} cards`,
  }),
  pay: [
    ['For', 'You get'],
    ...SECOND.blinds.map(({ kind, reward }) => [t(`blind.${kind}`), dollars(reward)]),
    ['Each play you did not use', dollars(1)],
    [`Each $${interest.savingsPerDollar} you hold`, `$1 of interest, up to $${interest.most}`],
  ],
  prices: [
    ['What', 'Price'],
    ...Object.entries(shop.jokerPrices).map(([rarity, sum]) => [`Joker, ${rarity}`, dollars(sum)]),
    ['Level', dollars(shop.levelPrice)],
    ['Reroll', `$${shop.firstReroll}, and $1 more each time in the same shop`],
  ],
  endless: targets(2, [9, 10, 12, 14, 16]),
  finishes: table(parts.finishes, {
    Finish: NAME,
    'Adds to the price': ({ surcharge }) => dollars(surcharge),
    Effect: TEXT,
  }),
  charms: forSale(
    'Charm',
    charmsWhere(({ cost }) => !cost),
  ),
  'strong-charms': forSale(
    'Charm',
    charmsWhere(({ cost }) => cost),
  ),
  packs: forSale('Pack', parts.packs),
  permits: forSale('Permit', parts.permits),
  rewards: table(parts.rewards, { Reward: NAME, Effect: TEXT }),
  decks: table(parts.decks, {
    Deck: NAME,
    Rules: TEXT,
    'To unlock it': ({ feat }) => (feat ? TEXT(feat) : 'Open from the start'),
  }),
  stakes: table(parts.stakes, { Stake: ({ id }) => id, Name: NAME, Hardship: TEXT }),
};

const FIRST_LISTS = { ...listsOfEvery(1, FIRST), changes: forSale('Item', FIRST.deckChanges) };

const pageAt = (name) => new URL(`../../../docs/rules/${name}`, import.meta.url);

export const PAGES = [
  { name: 'malatro.md', lists: SECOND_LISTS },
  { name: 'malatro-first-edition.md', lists: FIRST_LISTS },
].map((page) => ({ ...page, file: pageAt(page.name) }));

/** Laid out as Prettier would. */
function markdown([headings, ...rows]) {
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...rows.map((row) => row[column].length)),
  );
  const line = (row) =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('');
}

/** The page with the table below each `<!-- list: name -->` made afresh. */
export const refreshed = (text, lists) =>
  text.replace(
    /(<!-- list: (\S+) -->\n\n)(?:\|.*\n)+/g,
    (_, marker, name) => marker + markdown(lists[name]),
  );
