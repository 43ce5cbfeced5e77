import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { malatro } from '../../electron/games/malatro/index.ts';
import { careerIn, unlockedBy } from '../../electron/progress/career.ts';
import { medalsIn } from '../../electron/progress/medals.ts';
import { dailyOptions } from '../../shared/daily.ts';
import { CHALLENGES, SETS } from '../../shared/games/malatro/info.ts';
import { say } from '../../shared/words/index.ts';
import { facesOf, STARTING_DECK } from '../games/malatro/tables.ts';
import { open } from '../record/helpers.ts';
import { Club } from '../shell/club.ts';
import { pastRun } from './runs.ts';

const { kit } = malatro.start({ mode: 'run', edition: 3 }, 1);
const withMore = (card, count) => [...STARTING_DECK, ...facesOf(`${card} `.repeat(count))];

function recordOf(...runs) {
  const { record } = open();
  record.save(runs);
  return record;
}

const setsIn = (record) => careerIn(record, 'malatro').sets;
const openIn = (record) => setsIn(record).flatMap(({ id, lock }) => (lock ? [] : id));

describe('sets', () => {
  /** What a Run that opens it came to, given how far it got, and how far it must get. */
  const FEATS = [
    ['tricksters', (count) => ({ bestPlay: count }), 1],
    [
      'gardeners',
      (count) => ({
        jokers: [
          { id: 'beanstalk', count },
          { id: 'snowman', count: 12 },
        ],
      }),
      40,
    ],
    ['bargainers', (count) => ({ kit: { ...kit, lasting: Array(count).fill('comet') } }), 3],
    ['traders', (count) => ({ kit: { ...kit, permits: Array(count).fill('vault') } }), 5],
    [
      'smiths',
      (count) => ({
        deck: STARTING_DECK.map((face, place) =>
          place < count ? { ...face, enhancement: 'heavy' } : face,
        ),
      }),
      20,
    ],
    ['sharpers', (count) => ({ deck: withMore('2H', count - 13) }), 24],
    [
      'scholars',
      (count) => ({
        levels: Object.fromEntries(
          ['pair', 'flush', 'straight', 'two-pair'].slice(0, count).map((id) => [id, 4]),
        ),
      }),
      4,
    ],
    [
      'travellers',
      (count) => ({ kit: { ...kit, skipped: [0, 1, 3, 4, 6, 7].slice(0, count) } }),
      6,
    ],
    ['legends', (count) => ({ won: true, kit: { ...kit, stake: count + 1 } }), 1],
  ];

  function runThat(came) {
    const run = pastRun('lost');
    run.ending.feats = malatro.career.featsIn([{ state: { ...run.state, ...came }, events: [] }]);
    return run;
  }

  test.each(FEATS)('%s opens by its feat, and not just short of it', (id, cameTo, goal) => {
    expect(openIn(recordOf(runThat(cameTo(goal))))).toEqual([id]);
    const { lock } = setsIn(recordOf(runThat(cameTo(goal - 1)))).find((set) => set.id === id);
    expect(lock).toMatchObject({ reached: goal - 1, goal });
  });

  test('each has an example', () => expect(FEATS.map(([id]) => id)).toEqual(SETS));

  test('an ending says what was unlocked, and what is nearest', () => {
    const run = runThat({
      bestPlay: 90,
      kit: { ...kit, skipped: [0, 1], permits: ['vault'] },
      deck: [],
    });
    const { names, nearest } = unlockedBy(recordOf(run), run.id);
    expect([...names, nearest].map(say)).toEqual([
      'the Tricksters set',
      'Nearest: Travellers. Skip 6 blinds in one Run (2 so far).',
    ]);
  });

  test.each([1, 3])('the Runs of release %i count toward them', (release) => {
    const file = path.join(import.meta.dirname, `../fixtures/release-${release}/record.db`);
    expect(openIn(new Club(file).record)).toContain('tricksters');
  });
});

test('five challenges are open, each win opens another, and wins earn medals', () => {
  function won(challenge) {
    const state = { ...malatro.start({ mode: 'run', edition: 3, challenge }, 1), won: true };
    const run = pastRun('won', { kit: state.kit });
    run.ending.tallies = malatro.medalTallies(state);
    return run;
  }
  const record = recordOf(...[0, 0, 3].map((place) => won(CHALLENGES[place])));
  const opened = (one) =>
    careerIn(one, 'malatro').challenges.filter(({ winsNeeded }) => winsNeeded === 0).length;
  expect([opened(recordOf()), opened(record)]).toEqual([5, 7]);
  expect(medalsIn(record).find(({ id }) => id === 'challenger').reached).toBe(2);
  expect(careerIn(record, 'malatro').decks[0]).toMatchObject({ bestStake: null, runs: 0 });
});

test('a past day’s Run keeps its edition', () => {
  const editions = ['2027-01-04', '2027-01-05'].map(
    (day) => dailyOptions('malatro', 'long-daily', day).edition,
  );
  expect(editions).toEqual([2, 3]);
});
