import { expect, test } from 'vitest';
import { parOf } from '../../electron/learn/par.ts';
import { seatsWith } from '../../shared/seats.ts';
import { Club } from '../shell/club.ts';
import { BEN, CARA, DUCK, isChoiceOf, OWNER } from '../play/company.ts';
import { MICKEY, playBadly, reviewed } from './slips.ts';

async function reviewedGame() {
  const club = new Club();
  club.deal(MICKEY, { computers: 3, first: 0 });
  await club.playToEnd();
  club.core.reviews.open(club.table.id);
  return club;
}

test('the account starts from an even share, or alone from the first best chance', () => {
  const judgements = [{ chance: 0.25, loss: 0.125 }];
  const parAt = (game, options, count) =>
    parOf({ game, options, seats: seatsWith(count, 0, 'easy') }, judgements);
  expect(parAt(MICKEY, { computers: 3 }, 4)).toBe(1 / 4);
  expect(parAt('mille-bornes', { rules: 'standard', players: 6 }, 6)).toBe(1 / 3);
  expect(parAt('malatro', { mode: 'run' }, 1)).toBe(0.375);
});

test('a review agrees with the hint, and opens from the record after a restart', async () => {
  const club = new Club();
  club.deal(MICKEY, { computers: 2, first: 0 });
  await club.playUntil(({ legalMoves }) => legalMoves.length > 1);
  club.type('hint');
  await club.until(() => club.table.hint !== 'thinking');
  const { id, hint } = club.table;
  club.move(hint.choices[0].move);
  club.act({ type: 'concede' });

  const { judgements } = await reviewed(club);
  club.core.reviews.current.goTo(judgements[0].position);
  expect(club.review).toMatchObject({ accuracy: 100, account: null });
  expect(club.review.decision).toMatchObject({ grade: 'best', played: hint.choices[0] });

  await club.restart();
  club.core.reviews.open(id);
  expect(club.review).toMatchObject({ analysing: false, judgements: [{ grade: 'best' }] });
});

test.each([
  ['the owner', [BEN, DUCK, OWNER], 2],
  ['the first guest, with no owner', [DUCK, CARA, BEN], 1],
])('among several people it judges %s', async (_name, seats, seat) => {
  const club = new Club();
  club.deal(MICKEY, { computers: 2, first: 0 }, { seats });
  await club.playUntil((table) => isChoiceOf(seat)(table) && table.legalMoves.length > 1);
  const { view, legalMoves } = club.table;
  club.move(legalMoves[0]);
  await club.playUntil(({ phase }) => phase === 'deciding');
  club.act({ type: 'concede' });

  const { judgements } = await reviewed(club);
  club.core.reviews.current.goTo(judgements[0].position);
  expect(judgements).toHaveLength(1);
  expect(club.review).toMatchObject({ seat, decision: { view, moves: [legalMoves[0]] } });
});

test('an older coach’s judgements are made again', async () => {
  const club = new Club();
  const id = await playBadly(club, 1);
  await reviewed(club);
  const analysis = club.record.analysisOf(id);
  club.record.save([{ ...club.record.find(id), id: 'older' }]);
  club.record.saveAnalysis('older', { ...analysis, version: analysis.version - 1 });

  club.core.reviews.open('older');
  expect(club.review).toMatchObject({ analysing: true, judgements: [] });
  await club.until(() => !club.review.analysing);
  expect(club.record.analysisOf('older')).toEqual(analysis);
});

test('a review shows every hand, but judges by the player’s view', async () => {
  const club = await reviewedGame();

  expect(club.review.view.hands.map((hand) => hand.length)).toEqual([13, 13, 13, 13]);
  await club.until(() => club.review.judgements.length > 0);
  club.core.reviews.current.goTo(club.review.judgements[0].position);
  const { decision } = club.review;
  expect(decision.view.hands.slice(1)).toEqual([null, null, null]);
});

test('analysis can be cancelled and resumed, and judges each decision once', async () => {
  const club = await reviewedGame();
  club.core.reviews.current.cancelAnalysis();
  expect(club.review).toMatchObject({ analysing: false, judgements: [] });

  club.core.reviews.current.analyse();
  club.core.reviews.current.analyse();
  await club.until(() => !club.review.analysing);
  const { judgements, decisionCount, account } = club.review;
  expect(account.start).toBe(1 / 4);
  expect(judgements).toHaveLength(decisionCount);
  expect(new Set(judgements.map(({ position }) => position)).size).toBe(decisionCount);
});

test('a try from a position is off the record', async () => {
  const club = await reviewedGame();
  club.core.reviews.current.goTo(8);
  const { history } = club.review.view;
  club.core.reviews.tryFromHere();
  expect(club.table).toMatchObject({ practice: true, view: { history } });
  expect(club.table.view.hands[1]).toBeNull();

  await club.playToEnd();
  expect(club.record.find(club.table.id)).toBeNull();
  expect(club.statistics(MICKEY).played).toBe(1);
});

test('a game in progress cannot be reviewed, as that would show its cards', () => {
  const club = new Club();
  club.deal(MICKEY);
  expect(club.core.reviews.open(club.table.id)).toMatchObject({ code: 'not-finished' });
});
