import { describe, expect, test } from 'vitest';
import { games } from '../../electron/games/index.ts';
import { Club, isDeciding } from '../shell/club.ts';
import { allAt } from './paces.ts';
import { requestLike } from '../../shared/table.ts';
import { scoresOf } from '../games/scores.ts';

const COMPUTER = { kind: 'computer', level: 'easy' };
const PERSON = { kind: 'person' };

const TABLES = [
  {
    game: 'mickey-mantle',
    options: { computers: 3 },
    seat: 2,
    seats: [COMPUTER, COMPUTER, PERSON, COMPUTER],
  },
  { game: 'mille-bornes', options: { rules: 'standard' }, seat: 1, seats: [COMPUTER, PERSON] },
];

const showsCards = (hand) => Array.isArray(hand?.cards ?? hand);

describe.each(TABLES)('$game with the person in seat $seat', ({ game, options, seat, seats }) => {
  function seated() {
    const club = new Club();
    club.deal(game, options, { seat, deal: 4 });
    return club;
  }

  test('is played from that seat, whose result is kept and whose moves are reviewed', async () => {
    const club = seated();
    let decisions = 0;
    while (club.table.phase !== 'over') {
      const { view, toAct, legalMoves, phase } = club.table;
      expect(view.hands.map(showsCards)).toEqual(seats.map((one) => one === PERSON));
      expect(legalMoves.length > 0).toBe(toAct === seat);
      if (phase === 'deciding' && legalMoves.length > 1) decisions++;
      if (phase === 'deciding')
        expect(club.move(games[game].chooseMove(view, 'normal', 0))).toBeNull();
      else await club.step();
    }

    const stored = club.record.find(club.table.id);
    const { won, score, tallies } = games[game].result(stored.state, seat);
    expect(score).toBe(scoresOf[game](stored.state)[seat]);
    expect(score).not.toBe(games[game].result(stored.state).score);
    expect(stored).toMatchObject({
      seats,
      ending: { outcome: won ? 'won' : 'lost', score, tallies },
    });
    expect(club.table).toMatchObject({ seat, seats, won });
    expect(club.record.highScore(game)).toBe(game === 'mille-bornes' ? score : 0);
    expect(requestLike(stored)).toMatchObject({ seat, level: 'easy' });

    club.core.reviews.open(stored.id);
    expect(club.review).toMatchObject({ seat, won, decisionCount: decisions });
    await club.until(() => club.review.judgements.length > 0);
    club.core.reviews.current.goTo(club.review.judgements[0].position);
    expect(club.review.decision.view).toMatchObject({ seat, toAct: seat });
  });

  test('resumes in that seat, where Undo takes back the person’s own move', async () => {
    const club = seated();
    await club.playUntil(isDeciding);
    const { view } = club.table;
    await club.step();
    await club.playUntil(isDeciding);
    await club.restart();
    club.type('undo');
    expect(club.table).toMatchObject({ seat, seats, view });
  });

  test('gets its hint, and a demo that plays for it', async () => {
    const club = seated();
    await club.playUntil((table) => isDeciding(table) && table.legalMoves.length > 1);
    club.type('hint');
    await club.until(() => club.table.hint !== 'thinking');
    expect(club.table.legalMoves).toContain(club.table.hint.choices[0].move);

    const played = club.table.log.length;
    club.act({ type: 'demo', on: true });
    await club.until(() => club.table.log.length > played);
    expect(club.table.log[played].event.seat).toBe(seat);
    expect(club.table).toMatchObject({ demo: true, seat, counts: false });
  });

  test('has no seat beyond the last', () => {
    expect(new Club().deal(game, options, { seat: seats.length })).toMatchObject({
      code: 'invalid-options',
    });
  });
});

test('between hands the score sheet waits for the person, in whichever seat', async () => {
  const club = new Club();
  club.deal('mille-bornes', { rules: 'jamb' }, { seat: 1 });
  await club.playUntil(({ view }) => view.phase.name === 'between-hands');
  club.core.changeSettings(allAt('automatic'));
  expect(club.table).toMatchObject({ phase: 'deciding', toAct: 1, legalMoves: ['next'] });
  await club.step();
  expect(club.table.view.handNumber).toBe(2);
});
