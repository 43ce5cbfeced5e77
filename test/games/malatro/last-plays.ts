// Last plays that lose as they stand and surely win after charms and a new order of jokers.
// They are made on the real rules, with none of the coach's search.
import { partsOf } from '../../../electron/games/malatro/editions/index.ts';
import { malatro } from '../../../electron/games/malatro/index.ts';
import { playout } from '../../../electron/games/malatro/bots/playout.ts';
import { randomFor } from '../../../electron/games/random.ts';
import { PLAIN_RUN } from '../../../shared/games/malatro/info.ts';

/** The target is set by the best of so many lines, so that few others reach it. */
const LINES_TRIED = 12;
/** A charm may work by chance. The line must score as much however these fall. */
const GUESSES = 30;

const after = (state, moves) =>
  moves.reduce((before, move) => before && malatro.play(before, move).state, state);

const movesOf = (state, verb) => malatro.legalMoves(state).filter((move) => move.startsWith(verb));

/** With no luck, and only with cards that could be seen in `start`. */
function highestPlay(state, start) {
  if (state?.phase !== 'round') return 0;
  const view = malatro.view(state);
  const isKnown = (place) =>
    start.hand.some(({ id, faceDown }) => !faceDown && id === state.hand[place].id);
  const plays = movesOf(state, 'play').filter((move) => move.split(' ').slice(1).every(isKnown));
  return Math.max(0, ...plays.map((move) => malatro.preview(view, move).score ?? 0));
}

function randomLine(start, random) {
  const verbs = [...Array(random.below(3)).fill('use'), ...Array(random.below(5)).fill('move')];
  const line = [];
  for (const verb of verbs) {
    const moves = movesOf(after(start, line), verb);
    if (moves.length > 0) line.push(random.pick(moves));
  }
  return line;
}

function lastPlayFrom(round, random) {
  const charms = random.shuffle([...partsOf(round).charms.keys()]).slice(0, 1 + random.below(2));
  const jokers = random.shuffle(round.jokers);
  const start = { ...round, jokers, playsLeft: 1, discardsLeft: 0, kit: { ...round.kit, charms } };
  const [{ line }] = Array.from({ length: LINES_TRIED }, () => randomLine(start, random))
    .map((moves) => ({ line: moves, score: highestPlay(after(start, moves), start) }))
    .sort((a, b) => b.score - a.score);
  const view = malatro.view(start);
  const guesses = Array.from({ length: GUESSES }, () => playout.guess(view, random));
  const score = Math.min(...[start, ...guesses].map((one) => highestPlay(after(one, line), start)));
  const target = round.total + score;
  if (score <= highestPlay(start, start)) return null;
  return { state: { ...start, fixedTarget: target }, line };
}

/** One from Normal's Run on this deal, or null if its rounds give none. */
export function lastPlayOf(deal, options = PLAIN_RUN) {
  const random = randomFor(deal, 'last play');
  const rounds = [];
  for (let state = malatro.start(options, deal); state.phase !== 'over' && state.roundsWon < 15;) {
    if (state.phase === 'round' && state.total === 0) rounds[state.roundsWon] = state;
    const view = malatro.view(state);
    state = after(state, [
      state.phase === 'round' ? playout.habit(view) : malatro.chooseMove(view, 'normal', deal),
    ]);
  }
  for (const round of random.shuffle(rounds.filter(Boolean))) {
    const found = lastPlayFrom(round, random);
    if (found) return found;
  }
  return null;
}

/** Whether the round is won by making each move that `choose(view)` gives. */
export function isWonBy(choose, start) {
  let state = start;
  for (let made = 0; state.phase === 'round' && made < 30; made++) {
    state = after(state, [choose(malatro.view(state))]);
  }
  return state.roundsWon > start.roundsWon;
}

export const hinted = (view) => malatro.advise(view, 1).choices[0].move;
