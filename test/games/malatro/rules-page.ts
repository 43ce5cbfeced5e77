// The lists on Malatro's rules pages, as the declarations give them. `npm run rules` writes them.
import { antesIn, blindsOf } from '../../../electron/games/malatro/blinds.ts';
import { CLASSIC_JOKERS } from '../../../electron/games/malatro/editions/first/classic-jokers.ts';
import { editionOf } from '../../../electron/games/malatro/editions/index.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { NEWEST_EDITION } from '../../../shared/games/malatro/info.ts';
import { locale, say, t } from '../../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../../shared/words/languages.ts';

const FIRST = editionOf({ edition: 1 });
const NEWEST = editionOf({ edition: NEWEST_EDITION });
const { parts, shop, interest, allowances } = NEWEST;

const figure = (number) => number.toLocaleString(locale());
const dollars = (amount) => t('malatro.dollars', { amount });

const NAME = ({ name }) => say(name);
const TEXT = ({ text }) => say(text);
const PRICE = ({ price }) => dollars(price);
const POWER = ({ text, startingCount = 0 }) => say(text(startingCount));

/** Leaves a cell as the page has it, in the page's own words. The headings always stay. */
const AS_WRITTEN = (written) => written;

const table = (pieces, ...columns) =>
  [...pieces.values()].map((piece) => columns.map((cell) => cell(piece)));

const forSale = (pieces) => table(pieces, NAME, PRICE, TEXT);

function targets(edition, antes) {
  const start = malatro.start({ mode: 'run', edition }, 1);
  const campaign = start.campaign && { ...start.campaign, isEndless: true };
  const inAnte = (place) => (ante) =>
    figure(blindsOf({ ...start, campaign, roundsWon: 3 * (ante - 1) }).blinds[place].target);
  return table(antes, figure, inAnte(0), inAnte(1), inAnte(2));
}

const listsOfEvery = (edition, { jokers, bosses }) => ({
  antes: targets(
    edition,
    Array.from({ length: antesIn({ edition }) }, (_, place) => place + 1),
  ),
  jokers: table(jokers, NAME, ({ rarity }) => t(`malatro.rarity.${rarity}`), POWER),
  bosses: table(bosses, NAME, ({ fromAnte }) => figure(fromAnte), TEXT),
});

const stakesOf = (edition) => table(edition.parts.stakes, ({ id }) => `${id}`, NAME, TEXT);

const membersOf = (isListed) => (set) =>
  [...NEWEST.jokers.values()]
    .filter((joker) => joker.set === set.id && isListed(joker))
    .map(NAME)
    .join(', ');

const charmsWhere = (test) => [...parts.charms.values()].filter(test);

/** The page's own words, with these figures in place of its numbers. */
function withFigures(...figures) {
  return (written) => {
    const left = [...figures];
    return written.replace(/\d+/g, () => figure(left.shift()));
  };
}

function newestLists() {
  const { plays, discards, jokerSlots, money } = allowances.run;
  return {
    ...listsOfEvery(NEWEST_EDITION, NEWEST),
    combinations: Object.entries(NEWEST.combinations)
      .reverse()
      .map(([id, { base, perLevel }]) => [
        t(`combination.${id}`),
        AS_WRITTEN,
        base.join(' × '),
        withFigures(...perLevel),
      ]),
    classic: table(CLASSIC_JOKERS, NAME, POWER),
    allowances: [
      [
        ...[plays, discards, jokerSlots, parts.charmSlots].map(figure),
        dollars(money),
        withFigures(shop.smallDeck),
      ],
    ],
    pay: [
      ...NEWEST.blinds.map(({ kind, reward }) => [t(`blind.${kind}`), dollars(reward)]),
      [AS_WRITTEN, dollars(1)],
      [withFigures(interest.savingsPerDollar), withFigures(1, interest.most)],
    ],
    prices: [
      ...[
        ...Object.keys(shop.rarityOdds).map((rarity) => shop.jokerPrices[rarity]),
        shop.levelPrice,
      ].map((sum) => [AS_WRITTEN, dollars(sum)]),
      [AS_WRITTEN, withFigures(shop.firstReroll, 1)],
    ],
    endless: targets(NEWEST_EDITION, [9, 10, 12, 14, 16]),
    finishes: table(parts.finishes, NAME, ({ surcharge }) => dollars(surcharge), TEXT),
    charms: forSale(charmsWhere(({ cost }) => !cost)),
    'strong-charms': forSale(charmsWhere(({ cost }) => cost)),
    packs: forSale(parts.packs),
    permits: forSale(parts.permits),
    rewards: table(parts.rewards, NAME, TEXT),
    decks: table(parts.decks, NAME, TEXT, ({ feat }) => (feat ? TEXT(feat) : AS_WRITTEN)),
    stakes: stakesOf(NEWEST),
    sets: table(
      parts.sets,
      NAME,
      TEXT,
      ({ feat }) => TEXT(feat),
      membersOf(() => true),
    ),
    challenges: table(parts.challenges, NAME, TEXT),
  };
}

const firstLists = () => ({ ...listsOfEvery(1, FIRST), changes: forSale(FIRST.deckChanges) });

function secondLists() {
  const second = editionOf({ edition: 2 });
  const jokers = [...second.jokers.values()].filter(
    (joker) => POWER(joker) !== POWER(NEWEST.jokers.get(joker.id)),
  );
  const lists = listsOfEvery(2, { ...second, jokers });
  return {
    antes: lists.antes,
    jokers: lists.jokers,
    stakes: stakesOf(second),
    lacking: table(
      parts.sets,
      NAME,
      membersOf(({ id }) => !second.jokers.has(id)),
    ),
  };
}

/** `lists` words a page's lists in the language in use. */
export const PAGES = [
  { tag: 'en', name: 'malatro-first-edition.md', lists: firstLists },
  { tag: 'en', name: 'malatro-second-edition.md', lists: secondLists },
  ...LANGUAGE_TAGS.map((tag) => ({
    tag,
    name: tag === 'en' ? 'rules/malatro.md' : `rules/${tag}/malatro.md`,
    lists: newestLists,
  })),
].map((page) => ({ ...page, file: new URL(`../../../docs/${page.name}`, import.meta.url) }));

/** Laid out as Prettier would. */
function markdown([headings, ...rows]) {
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...rows.map((row) => row[column].length)),
  );
  const line = (row) =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('');
}

const cellsIn = (line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

function refreshedTable(written, rows) {
  const [headings, , ...oldRows] = written.trim().split('\n').map(cellsIn);
  const fill = (cell, old = '') => (typeof cell === 'function' ? cell(old) : cell);
  return markdown([
    headings,
    ...rows.map((cells, row) => cells.map((cell, column) => fill(cell, oldRows[row]?.[column]))),
  ]);
}

/** The page with the table below each `<!-- list: name -->` made afresh. */
export const refreshed = (text, lists) =>
  text.replace(
    /(<!-- list: (\S+) -->\n\n)((?:\|.*\n)+)/g,
    (_, marker, name, written) => marker + refreshedTable(written, lists[name]),
  );
