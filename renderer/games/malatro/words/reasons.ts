import { LINE_JOINT } from '../../../../shared/contract.ts';
import type { Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Lack, Reason, View, Why } from '../../../../shared/games/malatro/types.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { paragraph, percent, sentence } from '../../../words/common.ts';
import { dollars } from './figures.ts';
import { moveName } from './moves.ts';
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
      return t(`malatro.reason.${why.chance < 1 ? 'draws-to' : 'draws-freely'}`, drawOf(why));
    case 'plays-unseen':
      return t('malatro.reason.plays-unseen', why);
    case 'best-jokers':
      return t('malatro.reason.best-jokers', {
        count: why.jokers.length,
        jokers: listed(why.jokers),
        target: why.target,
      });
    case 'strengthens':
      return t('malatro.reason.strengthens', {
        ...why,
        hasPartner: why.partner !== null,
        partner: why.partner ?? '',
      });
    case 'grows':
      return t('malatro.reason.grows', why);
    case 'better-order':
      return t('malatro.reason.better-order', why);
    case 'pays-later':
    case 'not-missed':
    case 'in-reserve':
    case 'worth-opening':
      return t(`malatro.reason.${why.code}`, why);
    case 'makes-room':
      return t('malatro.reason.makes-room', why);
    case 'order-wins':
    case 'charm-wins':
      return t(`malatro.reason.${why.code}`, why);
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

function speakAgainst(lack: Lack, over: string, best: Why): string {
  switch (lack.code) {
    case 'scores':
      return t('malatro.lack.scores', {
        ...lack,
        over,
        combination: t(`combination.${lack.combination}`),
      });
    case 'draws-to':
      return best.code === 'draws-to' && best.score > lack.score
        ? t('malatro.lack.lower-draw', { over, score: best.score, lower: lack.score })
        : t('malatro.lack.draws-to', { over, ...drawOf(lack) });
    case 'leaves':
      return t('malatro.lack.leaves', {
        ...lack,
        over,
        money: dollars(lack.money),
        changes: lack.after !== lack.before,
      });
    case 'wins-less':
      return t('malatro.lack.wins-less', {
        over,
        chance: percent(lack.chance),
        bestChance: percent(lack.bestChance),
      });
  }
}

/** Why the coach likes a move, and what another lacks. */
export function explain(reason: Reason, view: View): string {
  const { over, lack, ...why } = reason;
  if (!over || !lack) return speakFor(why);
  // Of several moves in a shop, only the first can be named from this view.
  const [first = over, ...rest] = over.split(LINE_JOINT);
  const name = t(`malatro.lack.${rest.length > 0 ? 'line' : 'move'}`, {
    move: moveName(first, view),
  });
  return paragraph(sentence(speakFor(why)), speakAgainst(lack, name, why));
}

/** The cards that it says to keep. */
export const cardsNamed = (reason: Reason): string[] =>
  'kept' in reason ? reason.kept.map(({ card }) => card) : [];
