import type { Career } from '../../../../shared/games/malatro/career.ts';
import type { Description } from '../../../../shared/games/malatro/pieces.ts';
import { t } from '../../../../shared/words/index.ts';
import { phrase } from '../../../../shared/words/messages.ts';

interface Unlockable {
  piece: Description;
  isLocked: boolean;
  /** The lines under it in the Collection. */
  figures: (string | null | undefined)[];
}

export function unlockablesIn({
  sets,
  challenges,
  decks,
  stakes,
}: Career): Record<'set' | 'challenge' | 'deck', Unlockable[]> {
  return {
    set: sets.map(({ lock, jokers, ...piece }) => ({
      piece,
      isLocked: lock !== null,
      figures: [
        t('collection.set-size', { jokers }),
        lock && t('collection.lock', lock),
        lock && lock.goal > 1 ? t('collection.nearness', lock) : null,
      ],
    })),
    challenge: challenges.map(({ winsNeeded: count, isWon, ...piece }) => ({
      piece,
      isLocked: count > 0,
      figures: [
        count > 0
          ? t('collection.lock', { feat: phrase('career.challenge-feat', { count }) })
          : t('collection.challenge', { isWon }),
      ],
    })),
    deck: decks.map(({ lock, bestStake, runs, wins, ...piece }) => {
      const best = bestStake && stakes[bestStake - 1];
      return {
        piece,
        isLocked: lock !== null,
        figures: lock
          ? [t('collection.lock', { feat: lock })]
          : [
              t('collection.deck-runs', { runs, wins }),
              best && t('collection.best', { stake: best.name }),
            ],
      };
    }),
  };
}
