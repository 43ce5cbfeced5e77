import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { careerIn, unlockedBy, withRecaps } from '../../electron/progress/career.ts';
import { endlessIdOf } from '../../electron/play/game-in-play.ts';
import { openStakes } from '../../shared/games/malatro/career.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { localDay } from '../../shared/record.ts';
import { say } from '../../shared/words/index.ts';
import { Club } from '../shell/club.ts';
import { EASY_RUN, onward, pastRun } from './runs.ts';

const ALL = { game: 'malatro', period: 'all', level: null, unassisted: false };
const FORMAT_4 = path.join(import.meta.dirname, '..', 'fixtures', 'release-3', 'record.db');
const GREEDY = { id: 'greedy', count: 0 };

function clubWith(...games) {
  const club = new Club();
  club.record.save(games);
  return club;
}

const careerOf = (club) => careerIn(club.record, 'malatro');
const deckIn = (club, id) => careerOf(club).decks.find((deck) => deck.id === id);
const shelfIn = (club, kind) => careerOf(club).shelves.find((shelf) => shelf.kind === kind);
const openDecks = (club) => careerOf(club).decks.flatMap(({ id, lock }) => (lock ? [] : id));

describe('unlocks', () => {
  test.each([
    ['nothing', pastRun('lost'), []],
    ['a late ante', pastRun('lost', { ante: 8 }), ['piquet']],
    ['money, in an abandoned Run', pastRun('abandoned', { richest: 999 }), ['miser']],
    ['charms', pastRun('lost', { diary: { 'charm:a': 50, 'charm:b': 50 } }), ['witch']],
    ['a win', pastRun('won'), ['plodder']],
    ['a win at a higher stake', pastRun('won', { stake: 2 }), ['plodder', 'masquerade']],
    ['a win with cheats', pastRun('won', { ante: 8, flags: ['cheats'] }), []],
    ['a win by Demo', pastRun('uncounted', { won: true, ante: 8, flags: ['demo'] }), []],
    ['a win at a chosen target', pastRun('won', { ante: 8, fixedTarget: 1 }), []],
    ['a Run still in progress', { ...pastRun('lost', { richest: 999 }), ending: null }, []],
  ])('the decks opened by %s', (_, run, decks) => {
    expect(openDecks(clubWith(run))).toEqual(['plain', ...decks]);
  });

  test('a win opens the next stake of its own deck alone', () => {
    const club = clubWith(pastRun('won', { stake: 2 }), pastRun('lost', { stake: 3 }));
    expect(deckIn(club, 'plain')).toMatchObject({ bestStake: 2, runs: 2, wins: 1 });
    expect(openStakes(deckIn(club, 'plain'))).toEqual([1, 2, 3]);
    expect(openStakes(deckIn(club, 'plodder'))).toEqual([1]);
  });

  test('an ending tells only of what is new', () => {
    const [first, second] = [pastRun('won'), pastRun('won')];
    const club = clubWith(first);
    expect(unlockedBy(club.record, first.id).names.map(say)).toEqual([
      'Copper Stake for the Plain Deck',
      'Plodder’s Deck',
    ]);
    club.record.save([second]);
    expect(unlockedBy(club.record, second.id).names).toEqual([]);
  });

  test('a Run has its feats kept with its result', async () => {
    const club = new Club();
    club.deal('malatro', { ...PLAIN_RUN, edition: 2 }, { deal: 105 });
    const frozen = new Club(FORMAT_4).record;
    const { id } = frozen.history(ALL, Date.now(), 0).entries.find(({ deal }) => deal === 105);
    for (const move of frozen.find(id).moves) club.move(move);
    expect(club.record.find(club.table.id).ending.feats).toEqual(
      expect.arrayContaining(['piquet', 'plodder', 'plain:1']),
    );
  });

  test('a Run stored by format 4 keeps what it opened at a chosen target', () => {
    const club = new Club(FORMAT_4);
    const runs = club.record
      .history(ALL, Date.now(), 0)
      .entries.map(({ id }) => club.record.find(id));
    const { feats } = runs.find((run) => run.options.target === 100).ending;
    expect(feats).toContain('piquet');
    expect(feats).not.toContain('plain:1');
  });

  test('a Run won at a target of 1 opens nothing', () => {
    const club = new Club();
    club.deal('malatro', EASY_RUN);
    while (club.table.phase !== 'over') club.move(onward(club.table.view));
    expect(club.record.find(club.table.id).ending.outcome).toBe('won');
    expect([openDecks(club), deckIn(club, 'plain').bestStake]).toEqual([['plain'], null]);
  });

  test('a locked deck can still be dealt by its options', () => {
    const club = new Club();
    expect(club.deal('malatro', { ...PLAIN_RUN, deck: 'witch', stake: 6 })).toBeNull();
  });
});

describe('the Collection', () => {
  test('adds up uses over Runs, and gives a win to the jokers held at the end', () => {
    const club = clubWith(
      pastRun('won', { jokers: [GREEDY], diary: { 'joker:greedy': 3, 'joker:devious': 2 } }),
      pastRun('lost', { jokers: [GREEDY], diary: { 'joker:greedy': 4, 'joker:scary-face': 0 } }),
    );
    const { met, unmet } = shelfIn(club, 'joker');
    expect(Object.fromEntries(met.map(({ id, uses, wins }) => [id, [uses, wins]]))).toEqual({
      greedy: [7, 1],
      devious: [2, 0],
      'scary-face': [0, 0],
    });
    expect(unmet).toBe(shelfIn(new Club(), 'joker').unmet - 3);
  });

  test('counts a Run and its Endless once, and a feat in Endless unlocks', () => {
    const won = pastRun('won', { jokers: [GREEDY], diary: { 'joker:greedy': 3 } });
    const further = { won: true, richest: 999, diary: { 'joker:greedy': 5 } };
    const endless = pastRun('uncounted', {
      id: endlessIdOf(won.id),
      flags: ['endless'],
      ...further,
    });
    const club = clubWith(won, endless);
    expect(shelfIn(club, 'joker').met).toMatchObject([{ uses: 5, wins: 1 }]);
    expect(deckIn(club, 'plain')).toMatchObject({ runs: 1, wins: 1 });
    expect(unlockedBy(club.record, endless.id).names.map(say)).toEqual(['Miser’s Deck']);
  });

  test('has what the Run in progress has met', () => {
    const club = new Club();
    club.deal('malatro', PLAIN_RUN);
    const { boss } = club.table.view.run.blinds[2];
    expect(shelfIn(club, 'boss').met).toMatchObject([{ id: boss.id, uses: 0 }]);
  });

  test('passes over damaged rows', () => {
    const sound = pastRun('won', { diary: { 'joker:greedy': 1 } });
    const { state } = sound;
    const damaged = [null, 7, {}, { ...state, kit: null }, { ...state, jokers: [null] }];
    const club = clubWith(sound, ...damaged.map((ruin) => ({ ...pastRun('won'), state: ruin })));
    expect(careerOf(club)).toEqual(careerOf(clubWith(sound)));
    const { entries } = withRecaps(club.record, club.record.history(ALL, Date.now(), 0));
    expect(entries).toHaveLength(6);
  });
});

test('a career comes through a backup and Merge, and merging twice adds nothing', async () => {
  const here = pastRun('won', { diary: { 'joker:greedy': 2 } });
  const there = pastRun('lost', { ante: 8, diary: { 'joker:greedy': 3 } });
  const [home, away] = [clubWith(here), clubWith(there)];
  const file = path.join(away.folder, 'copy.db');
  await away.record.backUpTo(file);
  async function restore(way) {
    const chosen = home.record.examine(file).value;
    expect(home.record.restore(chosen, way).ok).toBe(true);
    chosen.copy.close();
    await home.restart();
    return careerOf(home);
  }

  const both = careerOf(clubWith(here, there));
  expect(await restore('merge')).toEqual(both);
  expect(await restore('merge')).toEqual(both);
  expect(openDecks(home)).toEqual(['plain', 'piquet', 'plodder']);
  expect(await restore('replace')).toEqual(careerOf(away));
});

test('the history has a Run’s last jokers and best play', () => {
  const jokers = [GREEDY, { id: 'scary-face', count: 0 }];
  const { record } = clubWith(pastRun('lost', { ante: 3, bestPlay: 5060, jokers }));
  const [{ recap }] = withRecaps(record, record.history(ALL, Date.now(), 0)).entries;
  expect(say(recap)).toBe('Ante 3, best play 5,060. Greedy Joker and Scary Face.');
});

test('the daily Run is apart from the daily round, whatever options are asked for', () => {
  const club = new Club();
  const day = localDay(Date.now());
  const date = Number(day.replaceAll('-', ''));
  const states = () =>
    club.core.today
      .tasksOn(day)
      .deals.flatMap(({ game, state }) => (game === 'malatro' ? state : []));
  const today = (variant) => club.record.statistics({ ...ALL, variant }, Date.now()).daily.today;

  club.deal('malatro', { ...PLAIN_RUN, stake: 5 }, { deal: 'long-daily' });
  const { id } = club.table;
  expect(club.table).toMatchObject({ daily: day, deal: 100_000_000 + date, options: PLAIN_RUN });
  expect(states()).toEqual(['waiting', 'playing']);
  club.deal('malatro', undefined, { deal: 'long-daily' });
  expect(club.table.id).toBe(id);

  club.act({ type: 'concede' });
  club.deal('malatro', PLAIN_RUN, { deal: 'daily' });
  expect(club.table).toMatchObject({ deal: date, options: { mode: 'classic' } });
  expect(states()).toEqual(['playing', 'missed']);
  expect([today('classic'), today('run')]).toEqual(['playing', 'lost']);
  expect(club.deal('mille-bornes', undefined, { deal: 'long-daily' })).toMatchObject({
    code: 'invalid-options',
  });
});
