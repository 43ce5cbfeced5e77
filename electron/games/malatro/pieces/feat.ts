import type { Stake } from '../../../../shared/games/malatro/info.ts';
import type { Combination } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { longestSuitIn } from '../faces.ts';
import { ENHANCED } from './card-kinds.ts';

/** How a Run stands at one moment. */
export interface Achievements extends Pick<Position, 'levels' | 'deck' | 'jokers' | 'kit'> {
  won: boolean;
  ante: number;
  bestPlay: number;
  richest: number;
  charmsUsed: number;
  /** The count of the joker that has grown most. */
  growth: number;
  /** The combinations that have been played. */
  played: readonly string[];
}

/** Something done within one Run, which unlocks a deck or a set. It is met once it has `reached` its goal. */
export interface Feat {
  text: Phrase;
  goal: number;
  reached(run: Achievements): number;
}

const feat = (text: Phrase, goal: number, reached: Feat['reached']): Feat => ({
  text,
  goal,
  reached,
});

export const finishingRun = feat(phrase('feat.run'), 1, ({ bestPlay }) => Number(bestPlay > 0));

export const reaching = (ante: number) =>
  feat(phrase('feat.ante', { ante }), ante, (run) => run.ante);

export const playing = (id: Combination) =>
  feat(
    phrase('feat.combination', { combination: phrase(`a-combination.${id}`) }),
    1,
    ({ played }) => Number(played.includes(id)),
  );

export const holding = (sum: number) =>
  feat(phrase('feat.money', { sum }), sum, ({ richest }) => richest);

export const usingCharms = (count: number) =>
  feat(phrase('feat.charms', { count }), count, ({ charmsUsed }) => charmsUsed);

export const scoring = (score: number) =>
  feat(phrase('feat.score', { score }), score, ({ bestPlay }) => bestPlay);

export const skipping = (count: number) =>
  feat(phrase('feat.skips', { count }), count, ({ kit }) => kit?.skipped.length ?? 0);

export const levelling = (level: number) =>
  feat(phrase('feat.level', { level }), level, ({ levels }) => Math.max(...Object.values(levels)));

export const winningAt = (stake: Stake) =>
  feat(phrase('feat.win', { stake }), 1, ({ won, kit }) =>
    Number(won && (kit?.stake ?? 1) >= stake),
  );

export const growing = (count: number) =>
  feat(phrase('feat.growth', { count }), count, ({ growth }) => growth);

export const payingCosts = (count: number) =>
  feat(phrase('feat.costs', { count }), count, ({ kit }) => kit?.lasting.length ?? 0);

export const owningPermits = (count: number) =>
  feat(phrase('feat.permits', { count }), count, ({ kit }) => kit?.permits.length ?? 0);

export const enhancing = (count: number) =>
  feat(phrase('feat.enhanced', { count }), count, ({ deck }) => deck.filter(ENHANCED.has).length);

export const gatheringSuit = (count: number) =>
  feat(phrase('feat.suit', { count }), count, ({ deck }) => longestSuitIn(deck).length);

export const finishing = (count: number) =>
  feat(
    phrase('feat.finishes', { count }),
    count,
    ({ jokers }) => jokers.filter(({ finish }) => finish).length,
  );

export const mastering = (count: number, level: number) =>
  feat(
    phrase('feat.levels', { count, level }),
    count,
    ({ levels }) => Object.values(levels).filter((one) => one >= level).length,
  );
