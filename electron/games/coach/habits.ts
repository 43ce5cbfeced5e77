import type { Judgement } from '../../../shared/analysis.ts';
import type { Idea } from '../../../shared/contract.ts';
import { isBadMove } from '../../../shared/grades.ts';
import type { Habit } from '../../../shared/habits.ts';
import { sum } from '../../../shared/sums.ts';
import { gravityOf } from './summary.ts';

type Judgements = readonly Judgement[];

/** A trend needs this many chances in each half, and a change of this much in the share missed. */
const TREND = { chances: 5, change: 0.1 };

/** What a bad move got wrong. */
export const ideaMissed = (judgement: Judgement): Idea | undefined =>
  isBadMove(judgement) ? judgement.advice.idea : undefined;

function tallyOf(idea: Idea, judgements: Judgements) {
  const missed = judgements.filter((one) => ideaMissed(one) === idea);
  const avoided = judgements.filter(
    (one) => !isBadMove(one) && one.advice.pitfalls?.includes(idea),
  );
  const chances = missed.length + avoided.length;
  const share = missed.length / chances;
  return { chances, missed: missed.length, share, weight: share * sum(missed.map(gravityOf)) };
}

/** The ideas that were missed, by what they cost times the share of their chances missed. */
export function costliestIdeas(judgements: Judgements): Idea[] {
  return [...new Set(judgements.flatMap((one) => ideaMissed(one) ?? []))]
    .map((idea) => ({ idea, ...tallyOf(idea, judgements) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ idea }) => idea);
}

function trendOf(idea: Idea, games: readonly Judgements[]): Habit['trend'] {
  const half = Math.floor(games.length / 2);
  const later = tallyOf(idea, games.slice(0, half).flat());
  const earlier = tallyOf(idea, games.slice(half).flat());
  if (Math.min(later.chances, earlier.chances) < TREND.chances) return 'unknown';

  const error = Math.sqrt(
    sum([later, earlier].map(({ share, chances }) => (share * (1 - share)) / chances)),
  );
  if (Math.abs(later.share - earlier.share) <= Math.max(TREND.change, error)) return 'steady';
  return later.share < earlier.share ? 'better' : 'worse';
}

/** Of each game's judgements, the latest game first. The costliest habit comes first. */
export function habitsIn(games: readonly Judgements[]): Habit[] {
  const all = games.flat();
  return costliestIdeas(all).map((idea) => {
    const { chances, missed } = tallyOf(idea, all);
    return { idea, chances, missed, trend: trendOf(idea, games) };
  });
}

/** What medals need of one game's judgements. */
export interface Gist {
  decisions: number;
  /** The lowest chance of winning that the player had. */
  lowest: number;
  /** For each idea that came up, the chances missed and all the chances. */
  ideas: Partial<Record<Idea, [number, number]>>;
}

export function gistOf(judgements: Judgements): Gist {
  const ideas = judgements.flatMap((one) => ideaMissed(one) ?? one.advice.pitfalls ?? []);
  const tallies = [...new Set(ideas)].map((idea) => {
    const { missed, chances } = tallyOf(idea, judgements);
    return [idea, [missed, chances]];
  });
  return {
    decisions: judgements.length,
    lowest: Number(Math.min(1, ...judgements.map(({ chance }) => chance)).toFixed(4)),
    ideas: Object.fromEntries(tallies) as Gist['ideas'],
  };
}
