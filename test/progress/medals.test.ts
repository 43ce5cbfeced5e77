import path from 'node:path';
import { expect, test } from 'vitest';
import { rulesOf } from '../../electron/games/index.ts';
import { medalsIn } from '../../electron/progress/medals.ts';
import { isEarned, medalKey } from '../../shared/medals.ts';
import { mergeInto, open } from '../record/helpers.ts';
import { analysed, ended, NOW } from '../record/samples.ts';
import { Club } from '../shell/club.ts';

const reached = (record, key) => medalsIn(record).find((one) => medalKey(one) === key).reached;

const race = (outcome, tallies, flags = []) =>
  ended(outcome, { game: 'mille-bornes', options: { rules: 'jamb' }, tallies, flags });

function recordOf(games) {
  const { record } = open();
  record.save(games);
  return record;
}

/** A record of wins, each with these changes to its decisions. */
function judged(games) {
  const wins = games.map((_, place) => ended('won', { endedAt: NOW + place }));
  const record = recordOf(wins);
  for (const [place, changes] of games.entries()) {
    const analysis = analysed(50);
    const [plain] = analysis.judgements;
    const judgements = changes.map((change) => ({ ...plain, ...change(plain) }));
    record.saveAnalysis(wins[place].id, { ...analysis, judgements });
  }
  return record;
}

test('a new record has about 30 medals to earn, and none earned', () => {
  const medals = medalsIn(open().record);
  expect(new Set(medals.map(medalKey)).size).toBe(medals.length);
  expect(medals.length).toBeGreaterThanOrEqual(30);
  expect(medals.filter(isEarned)).toEqual([]);
});

test('one medal adds up a tally, and another takes its best', () => {
  const record = recordOf([1, 1].map((coups) => race('lost', { coups, coupsInHand: coups })));
  expect(reached(record, 'mille-bornes/many-coups')).toBe(2);
  expect(reached(record, 'mille-bornes/two-coups')).toBe(1);
});

test.each([
  ['a hint', 'won', ['hints'], 2],
  ['cheats', 'won', ['cheats'], 0],
  ['Demo', 'uncounted', ['demo'], 0],
])('two coups in a game with %s', (_, outcome, flags, coups) => {
  const record = recordOf([race(outcome, { coupsInHand: 2 }, flags)]);
  expect(reached(record, 'mille-bornes/two-coups')).toBe(coups);
});

test.each([
  [0.04, 1],
  [0.05, 0],
])('a win from a chance of %d is %i comeback', (chance, count) => {
  expect(reached(judged([[() => ({ chance })]]), 'comeback')).toBe(count);
});

test('a habit is mended by the chances taken after it was bad', () => {
  const missed = ({ advice }) => ({ grade: 'mistake', advice: { ...advice, idea: 'blocking' } });
  const taken = ({ advice }) => ({ advice: { ...advice, pitfalls: ['blocking'] } });
  const [bad, good] = [Array(5).fill(missed), Array(4).fill(taken)];
  expect(reached(judged([good, good]), 'habit-mended')).toBe(0);
  expect(reached(judged([bad, good, good]), 'habit-mended')).toBe(8);
  expect(reached(judged([bad, good, [missed], good]), 'habit-mended')).toBe(4);
});

test('the games of a release earn medals, and a Merge brings them', async () => {
  const club = new Club(path.join(import.meta.dirname, '../fixtures/release-3/record.db'));
  expect(reached(club.record, 'malatro/first-run')).toBe(1);
  const { record } = open();
  await mergeInto(record, club.record);
  expect(medalsIn(record)).toEqual(medalsIn(club.record));
});

test.each([
  ['mickey-mantle', 0, { winsWithoutSkip: 0, winsWithoutSeven: 0 }],
  ['mille-bornes', 1, { coupsInHand: 1, longTrips: 1, shutOuts: 0 }],
  ['malatro', 0, { winsWithoutJoker: 0, winsInOnePlay: 0 }],
])('what a guided game of %s would count toward medals', async (game, place, tallies) => {
  const rules = rulesOf(game);
  const { options, deal, stackedDeck, script } = (await rules.lessons()).lessons[place];
  let state = rules.start(options, deal, stackedDeck);
  for (const line of script) {
    while (rules.routineMove(state)) state = rules.play(state, rules.routineMove(state)).state;
    state = rules.play(state, line.move ?? line).state;
  }
  // A chosen target earns nothing.
  expect(rules.medalTallies({ ...state, fixedTarget: null }, 0)).toMatchObject(tallies);
});
