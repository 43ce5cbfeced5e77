import { NO_LUCK } from '../../../electron/games/malatro/bots/compact/boost.ts';
import { moveOf, SeenRound } from '../../../electron/games/malatro/bots/compact/seen-round.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { selections } from '../../../electron/games/malatro/places.ts';
import { Dice } from '../../../electron/games/search/dice.ts';
import { printTable } from '../report.ts';
import { microsecondsEach } from '../timing.ts';
import { reportedDeals } from '../trials.ts';

const FIVES = selections(8, 5).filter(({ length }) => length === 5);
const ROUND = [true, false, true, false, true, false];

/** A round of three discards and three plays, by the rules and by the compact playout. */
export function benchSpeed(count) {
  const options = { mode: 'classic', target: Number.MAX_SAFE_INTEGER };
  const state = ['add greedy', 'add even-steven', 'begin'].reduce(
    (current, move) => malatro.play(current, move).state,
    malatro.start(options, reportedDeals(1)[0]),
  );
  const seen = new SeenRound(malatro.view(state, 0));
  const dice = new Dice(1);
  const anyFive = () => FIVES[dice.below(FIVES.length)];
  const playOn = (choose) => {
    for (let now = state, turn = 0; now.phase === 'round'; turn++) {
      now = malatro.play(now, choose(now, turn)).state;
    }
  };

  const randomByRules = () =>
    playOn((_, turn) => moveOf({ discards: ROUND[turn], places: anyFive() }));
  const randomCompact = () => {
    seen.enter(seen.sampleWorld(dice));
    for (const discards of ROUND) {
      const cards = anyFive().reduce((bits, place) => bits | (1 << place), 0);
      if (discards) seen.round.discard(cards);
      else seen.round.play(cards, NO_LUCK);
    }
  };
  const habitByRules = () =>
    playOn((now) => moveOf(new SeenRound(malatro.view(now, 0)).habitualAction()));
  const habitCompact = () => {
    seen.enter(seen.sampleWorld(dice));
    seen.habit.finish(dice);
  };

  const rows = [
    ['Random', randomByRules, randomCompact],
    ['By habit', habitByRules, habitCompact],
  ].map(([moves, byRules, compact]) => {
    const [slow, fast] = [microsecondsEach(count, byRules), microsecondsEach(20 * count, compact)];
    return {
      Moves: moves,
      'Through play, µs': slow.toFixed(0),
      'Compact, µs': fast.toFixed(1),
      Ratio: (slow / fast).toFixed(0),
    };
  });
  printTable('Malatro: one round played out', rows);
}
