import { featsIn } from '../../electron/games/malatro/career/feats.ts';
import { malatro } from '../../electron/games/malatro/index.ts';
import { PLAIN_RUN } from '../../shared/games/malatro/info.ts';
import { earnsFeats } from '../../shared/record.ts';
import { ended } from '../record/samples.ts';

export const EASY_RUN = { ...PLAIN_RUN, target: 1 };

const ONWARD = { blind: 'begin', round: 'play 0 1 2 3 4', payout: 'collect', shop: 'begin' };

/** Buys nothing, and beats any target of 1. */
export const onward = ({ phase }) => ONWARD[phase];

/** A Run with a target of 1, played by the rules up to the move that would win it. */
export function almostWon() {
  const moves = [];
  let state = malatro.start(EASY_RUN, 1);
  for (;;) {
    const move = onward(state);
    const next = malatro.play(state, move).state;
    if (next.won) return { game: 'malatro', options: EASY_RUN, deal: 1, moves, state };
    moves.push(move);
    state = next;
  }
}

/** An ended Run for the record, which came to just what is given. */
export function pastRun(outcome, { ante = 1, flags = [], id, ...came } = {}) {
  const { deck = 'plain', stake = 1, diary = {}, richest = 0, ...rest } = came;
  const options = { ...PLAIN_RUN, deck, stake };
  const dealt = malatro.start(options, 1);
  const campaign = { ...dealt.campaign, diary, richest };
  const roundsWon = 3 * (ante - 1);
  const state = { ...dealt, won: outcome === 'won', roundsWon, campaign, ...rest };
  const fields = { game: 'malatro', options, state, flags, tallies: { ante } };
  const run = ended(outcome, { ...fields, ...(id && { id }) });
  if (earnsFeats(flags)) run.ending.feats = featsIn([{ state, events: [] }]);
  return run;
}
