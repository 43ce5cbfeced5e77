import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Why } from '../../../../shared/games/malatro/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { percent } from '../../../words/common.ts';
import { dollars, faceList } from './names.ts';

const keeping = (kept: readonly Face[]) => ({ count: kept.length, kept: faceList(kept) });

/** Why the coach likes a move, in a sentence. */
export function explain(why: Why): string {
  switch (why.code) {
    case 'wins-now':
    case 'best-score':
    case 'plays-and-keeps':
      return t(`malatro.reason.${why.code}`, {
        combination: t(`combination.${why.combination}`),
        score: why.score,
        ...keeping('kept' in why ? why.kept : []),
      });
    case 'draws-to':
      return t('malatro.reason.draws-to', {
        ...keeping(why.kept),
        combination: t(`a-combination.${why.combination}`),
        unbeatable: why.combination === 'straight-flush',
        chance: percent(why.chance),
      });
    case 'plays-unseen':
      return t('malatro.reason.plays-unseen', why);
    case 'best-jokers':
      return t('malatro.reason.best-jokers', {
        count: why.jokers.length,
        jokers: listed(why.jokers),
        target: why.target,
      });
    case 'strengthens':
    case 'better-order':
      return t(`malatro.reason.${why.code}`, why);
    case 'pays-later':
    case 'not-missed':
      return t(`malatro.reason.${why.code}`, why);
    case 'makes-room':
      return t('malatro.reason.makes-room', why);
    case 'look-again':
      return t('malatro.reason.look-again', { price: dollars(why.price) });
    case 'save-money':
      return t('malatro.reason.save-money', { money: dollars(why.money), interest: why.interest });
  }
}
