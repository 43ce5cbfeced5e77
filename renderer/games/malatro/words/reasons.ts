import { COMBINATION_NAMES } from '../../../../shared/games/malatro/pieces.ts';
import type { Combination, Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Reason, Why } from '../../../../shared/games/malatro/types.ts';
import { counted, figure, listed, percent } from '../../../words/common.ts';
import { dollars, faceList } from './names.ts';

const scoring = ({ combination, score }: { combination: Combination; score: number }) =>
  `${COMBINATION_NAMES[combination]} scores ${figure(score)}`;

const gain = ({ before, after }: { before: number; after: number }) =>
  `takes the expected total of a round from ${figure(before)} to ${figure(after)}`;

function drawText(combination: Combination, chance: number, kept: readonly Face[]): string {
  const start = kept.length > 0 ? `Keeping ${faceList(kept)}` : 'Drawing afresh';
  const name = COMBINATION_NAMES[combination].toLowerCase();
  const article = /^(pair|straight|flush|full|high)/.test(name) ? 'a ' : '';
  const better = combination === 'straight-flush' ? '' : ' or better';
  return `${start} gives ${article}${name}${better} ${percent(chance)} of the time`;
}

/** Why the coach likes a move, in a sentence. */
export function explain(why: Why): string {
  switch (why.code) {
    case 'wins-now':
      return `${scoring(why)}, which reaches the target`;
    case 'best-score':
      return `${scoring(why)}, and no play of the cards you can see scores more`;
    case 'plays-and-keeps': {
      const keeping = why.kept.length > 0 ? `keeping ${faceList(why.kept)}` : 'this one';
      return `${scoring(why)}. Another play scores more now, but ${keeping} does better over the round`;
    }
    case 'draws-to':
      return drawText(why.combination, why.chance, why.kept);
    case 'plays-unseen':
      return `Plays ${counted(why.count, 'face-down card')}, which makes room for new cards`;
    case 'best-jokers':
      return `Playing with ${listed(why.jokers) || 'no joker'} gives the best chance, against a target of ${figure(why.target)}`;
    case 'strengthens':
      return `${why.name} ${gain(why)}`;
    case 'pays-later':
      return `${why.name} does little for the next round, but pays off later in the run`;
    case 'makes-room':
      return `Selling ${why.name} makes way for ${why.wanted}, which is worth more to you`;
    case 'not-missed':
      return `${why.name} adds less than the money it sells for`;
    case 'better-order':
      return `Moving ${why.name} ${gain(why)}`;
    case 'look-again':
      return `New offers are likely to be worth more than these, even after the ${dollars(why.price)}`;
    case 'save-money': {
      const start = 'Nothing you can buy is worth its price';
      if (why.interest === 0) return start;
      return `${start}, and your ${dollars(why.money)} earns ${dollars(why.interest)} of interest a round`;
    }
  }
}

/** What the figures beside the coach's choices mean. */
export function explainChances({ chanceOf }: Reason): string {
  if (chanceOf === 'next-boss') {
    return 'Ranked by Score: a round’s expected total, allowing for growth and for money spent. Chance is that of beating this ante’s boss as you would then stand.';
  }
  return 'The chance of reaching the target, for a steady player. Following every hint tends to do better.';
}
