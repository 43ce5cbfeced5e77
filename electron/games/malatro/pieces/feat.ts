import type { Stake } from '../../../../shared/games/malatro/info.ts';
import type { Combination } from '../../../../shared/games/malatro/pieces.ts';
import type { Kit, Position } from '../../../../shared/games/malatro/types.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';

/** How a Run stands at one moment. */
export interface Achievements extends Pick<Position, 'levels'> {
  won: boolean;
  ante: number;
  bestPlay: number;
  richest: number;
  charmsUsed: number;
  /** The combinations that have been played. */
  played: readonly string[];
  kit: Kit;
}

/** Something done within one Run, which unlocks a deck. */
export interface Feat {
  text: Phrase;
  isMet(run: Achievements): boolean;
}

export const reaching = (ante: number): Feat => ({
  text: phrase('feat.ante', { ante }),
  isMet: (run) => run.ante >= ante,
});

export const playing = (id: Combination): Feat => ({
  text: phrase('feat.combination', { combination: phrase(`a-combination.${id}`) }),
  isMet: ({ played }) => played.includes(id),
});

export const holding = (sum: number): Feat => ({
  text: phrase('feat.money', { sum }),
  isMet: ({ richest }) => richest >= sum,
});

export const usingCharms = (count: number): Feat => ({
  text: phrase('feat.charms', { count }),
  isMet: ({ charmsUsed }) => charmsUsed >= count,
});

export const scoring = (score: number): Feat => ({
  text: phrase('feat.score', { score }),
  isMet: ({ bestPlay }) => bestPlay >= score,
});

export const skipping = (count: number): Feat => ({
  text: phrase('feat.skips', { count }),
  isMet: ({ kit }) => kit.skipped.length >= count,
});

export const levelling = (level: number): Feat => ({
  text: phrase('feat.level', { level }),
  isMet: ({ levels }) => Object.values(levels).some((reached) => reached >= level),
});

export const winningAt = (stake: Stake): Feat => ({
  text: phrase('feat.win', { stake }),
  isMet: ({ won, kit }) => won && kit.stake >= stake,
});
