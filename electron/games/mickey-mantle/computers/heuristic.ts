import { ACE, has, KING, openOn, SEVEN, TWO } from './masks.ts';

const AWAITED = 1;
const RELEASED = -0.5;
const OWN_ACE = 0.3;

/** What it is worth to move one place along a line, from `rank` toward `end`. */
function lineScore(pile: number, holding: number, rank: number, end: number): number {
  const step = end > rank ? 1 : -1;
  let awaited = 0;
  let released = 0;
  for (let next = rank + step; next !== end + step; next += step) {
    if (has(holding, next)) {
      awaited += released;
      released = 0;
    } else released++;
  }
  const awaitsAce = has(holding, ACE) && !has(openOn(pile), ACE);
  return AWAITED * awaited + (awaitsAce ? OWN_ACE : RELEASED) * released;
}

/** How much a sensible player likes laying this rank, given the pile and their cards of its suit. */
export function cardScore(pile: number, holding: number, rank: number): number {
  if (rank === ACE) return 0;
  const down = rank <= SEVEN && rank > TWO ? lineScore(pile, holding, rank, TWO) : 0;
  const up = rank >= SEVEN && rank < KING ? lineScore(pile, holding, rank, KING) : 0;
  return down + up;
}
