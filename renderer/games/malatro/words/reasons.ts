import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Compared, Why } from '../../../../shared/games/malatro/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { paragraph, percent, sentence } from '../../../words/common.ts';
import { dollars } from './figures.ts';
import { faceList } from './names.ts';

const keeping = (kept: readonly Face[]) => ({ count: kept.length, kept: faceList(kept) });

const drawOf = (why: Extract<Why, { code: 'draws-to' }>) => ({
  ...keeping(why.kept),
  combination: t(`a-combination.${why.combination}`),
  unbeatable: ['straight-flush', 'suited-five'].includes(why.combination),
  chance: percent(why.chance),
});

function speakFor(why: Why): string {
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
      return t('malatro.reason.draws-to', drawOf(why));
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
    case 'in-reserve':
    case 'worth-opening':
      return t(`malatro.reason.${why.code}`, why);
    case 'makes-room':
      return t('malatro.reason.makes-room', why);
    case 'order-wins':
      return t('malatro.reason.order-wins', why);
    case 'rescues':
      return t('malatro.reason.rescues', {
        name: why.name,
        before: percent(why.before),
        after: percent(why.after),
      });
    case 'worth-skipping':
    case 'worth-playing':
      return t(`malatro.reason.${why.code}`, why);
    case 'nothing-wanted':
    case 'only-move':
      return t(`malatro.reason.${why.code}`);
    case 'look-again':
      return t('malatro.reason.look-again', { price: dollars(why.price) });
    case 'save-money':
      return t('malatro.reason.save-money', { money: dollars(why.money), interest: why.interest });
  }
}

function speakAgainst(rival: Why, best: Why): string | undefined {
  switch (rival.code) {
    case 'best-score':
    case 'plays-and-keeps':
      return t(
        best.code === 'wins-now' || best.code === 'order-wins'
          ? 'malatro.rival.short-play'
          : 'malatro.rival.play',
        {
          combination: t(`combination.${rival.combination}`),
          score: rival.score,
        },
      );
    case 'draws-to':
      return best.code === 'draws-to' && best.score > rival.score
        ? t('malatro.rival.lower-draw', {
            ...keeping(rival.kept),
            score: best.score,
            lower: rival.score,
          })
        : t('malatro.rival.draw', drawOf(rival));
    case 'strengthens':
    case 'pays-later':
    case 'in-reserve':
    case 'worth-opening':
      return t('malatro.rival.other', rival);
    case 'makes-room':
    case 'not-missed':
      return t('malatro.rival.sale', rival);
    case 'look-again':
    case 'save-money':
      return t(`malatro.rival.${rival.code}`);
    default:
      return undefined;
  }
}

/** Why the coach likes a move, and what the next best lacks. */
export function explain({ rival, ...why }: Compared): string {
  const against = rival && speakAgainst(rival, why);
  return against ? paragraph(sentence(speakFor(why)), against) : speakFor(why);
}
