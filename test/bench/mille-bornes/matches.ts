import { deriveSeed } from '../../../electron/games/random.ts';
import { leadOf } from '../../../electron/games/mille-bornes/bots/outlook.ts';
import { milleBornes as game } from '../../../electron/games/mille-bornes/index.ts';
import { totalsOf } from '../../../electron/games/mille-bornes/score.ts';
import { isHazard } from '../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../shared/games/mille-bornes/moves.ts';
import { carOf, carsAt } from '../../../shared/games/mille-bornes/table.ts';
import { timed } from '../timing.ts';

/**
 * Plays a match with `playerAt(seat)` in each seat. `decisions` are the views with a choice, and
 * `longest` is the most milliseconds that Expert took over one.
 */
export function playMatch(deal, options, playerAt) {
  const states = [game.start(options, deal)];
  const decisions = [];
  let longest = 0;
  for (let state = states[0]; game.toAct(state) !== null; states.push(state)) {
    const legal = game.legalMoves(state);
    let [move] = legal;
    if (legal.length > 1) {
      const seen = game.view(state, game.toAct(state));
      const { level, style } = playerAt(seen.seat);
      const seed = deriveSeed(deal, 'move', states.length - 1);
      const choose = () => game.chooseMove(seen, level, seed, style);
      const { result, ms } = level === 'expert' ? timed(choose) : { result: choose(), ms: 0 };
      decisions.push(seen);
      longest = Math.max(longest, ms);
      move = result;
    }
    state = game.play(state, move).state;
  }
  return { states, last: states.at(-1), decisions, longest };
}

/** One deal, with `level` in each car in turn. It takes both seats of a team. */
export function contest(deal, { level, against, rules, players }) {
  const options = { rules, players };
  return carsAt(options).map((car) => {
    const isOurs = (seat) => carOf(options, seat) === car;
    const { last, longest } = playMatch(deal, options, (seat) => ({
      level: isOurs(seat) ? level : against,
    }));
    const won = Number(game.result(last, car).won);
    return { won, lead: leadOf(totalsOf(last), car), hands: last.finished.length, longest };
  });
}

/** Which chances Normal takes with a style, or without one, in a match against plain Normal. */
export function habits(deal, { style }) {
  const seat = deal % 2;
  const playerAt = (one) => ({ level: 'normal', style: one === seat ? style : undefined });
  const { states, last, decisions } = playMatch(deal, { rules: 'standard' }, playerAt);
  const movesWhen = (isChance) =>
    decisions
      .filter((seen) => seen.seat === seat && isChance(seen))
      .map((seen) => parseMove(game.chooseMove(seen, 'normal', 0, style)));
  const trips = states.filter(({ completedBy }) => completedBy === seat);
  return {
    won: Number(game.result(last, seat).won),
    extensions: movesWhen(({ phase }) => phase.name === 'extension').map(
      ({ verb }) => verb === 'extend',
    ),
    hits: movesWhen(({ playable }) => playable.some(isHazard)).map(
      ({ verb, card }) => verb === 'play' && isHazard(card),
    ),
    safeTrips: trips.map(({ cars }) => !cars[seat].distance.includes('200')),
    delays: trips.map(({ drawPile }) => drawPile.length === 0),
  };
}
