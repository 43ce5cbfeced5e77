// What Review makes of a Run.
import { describe, expect, test } from 'vitest';
import { decisionsIn } from '../../../electron/games/coach/decisions.ts';
import { judge } from '../../../electron/games/coach/judge.ts';
import { grade } from '../../../electron/games/index.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { after, holding, selling } from './tables.ts';

function judged(state, ...moves) {
  const states = moves.map((_, position) => after(state, ...moves.slice(0, position)));
  return decisionsIn(malatro, states, moves, 0).map((decision) => judge('malatro', decision, 1));
}

const verdicts = (...game) => judged(...game).map(({ moves, grade }) => [moves.join(', '), grade]);
const joker = (id) => ({ kind: 'joker', id });

describe('in a round', () => {
  const lastPlay = () =>
    holding('KS KH', ['apprentice', 'maestro'], {
      playsLeft: 1,
      discardsLeft: 0,
      fixedTarget: 400,
    });

  test('a joker moved and moved back is no decision', () => {
    expect(verdicts(lastPlay(), 'move 0 1', 'move 0 1', 'play 0 1')).toEqual([
      ['play 0 1', 'best'],
    ]);
    expect(grade('malatro', malatro.view(lastPlay()), 'move 0 1', 1)).toBe('best');
  });

  test('the play that is made in a losing order is the blunder, and costs the Run', () => {
    const [judgement, ...others] = judged(lastPlay(), 'move 0 1', 'play 0 1');
    expect(others).toEqual([]);
    expect(judgement).toMatchObject({ position: 1, grade: 'blunder', chance: 0 });
    expect(judgement.loss).toBe(judgement.advice.prize);
  });

  test('a blind that is sure to be beaten is not a Run that is sure to be won', () => {
    const [{ played, chance }] = judged(lastPlay(), 'play 0 1');
    expect(played.chance).toBe(1);
    expect(chance).toBeGreaterThan(0.05);
    expect(chance).toBeLessThan(0.9);
  });

  test('where every move loses, none is a fault and none is praised', () => {
    const lost = holding('KS KH KD 2C', [], { playsLeft: 1, discardsLeft: 0, fixedTarget: 900 });
    expect(verdicts(lost, 'play 3')).toEqual([['play 3', 'decided']]);
    expect(malatro.advise(malatro.view(lost), 1)).toMatchObject({
      decided: 'lost',
      reason: { move: 'play 0 1 2' },
    });
  });
});

describe('a visit to the shop', () => {
  const shop = () => selling([joker('apprentice'), joker('maestro')], [], { money: 13 });

  test('is one decision, in whatever order things are bought', () => {
    for (const line of [
      'buy 0, buy 1, begin',
      'buy 1, buy 0, begin',
      'buy 1, buy 0, move 0 1, begin',
    ]) {
      expect(verdicts(shop(), ...line.split(', '))).toEqual([[line, 'best']]);
    }
    expect(grade('malatro', malatro.view(shop()), 'buy 0', 1)).toBe('best');
    expect(grade('malatro', malatro.view(shop()), 'buy 1', 1)).toBe('best');
  });

  test('is faulted for ending with nothing', () => {
    expect(verdicts(shop(), 'begin')).toEqual([['begin', 'mistake']]);
    expect(verdicts(shop(), 'buy 1', 'sell 0', 'begin')).toEqual([
      ['buy 1, sell 0, begin', 'mistake'],
    ]);
  });

  test('is judged up to a reroll without knowing what it brought', () => {
    const [first, second] = judged(shop(), 'buy 0', 'reroll', 'begin');
    expect([first.moves, second.moves]).toEqual([['buy 0', 'reroll'], ['begin']]);
    expect(judged({ ...shop(), seed: 99 }, 'buy 0', 'reroll')).toEqual([first]);
  });

  test('has no fault when the Run is lost whatever is done', () => {
    const doomed = { ...shop(), roundsWon: 23 };
    expect(verdicts(doomed, 'reroll')).toEqual([['reroll', 'best']]);
  });
});
