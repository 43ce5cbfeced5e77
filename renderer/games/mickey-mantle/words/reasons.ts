import { isCard } from '../../../../shared/cards.ts';
import type { Contrast } from '../../../../shared/games/mickey-mantle/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { cardLabel } from '../../../words/cards.ts';
import { theCards } from './refusals.ts';

const labelOf = (move: string) => (isCard(move) ? cardLabel(move) : '');

function leads({ move, rival, goal, rivalGoal }: Extract<Contrast, { code: 'leads' }>): string {
  const values = { card: cardLabel(move), goal: cardLabel(goal.card), waits: goal.waits };
  if (rival === 'pass') return t('mickey-mantle.reason.leads-not-pass', values);
  if (!rivalGoal) return t('mickey-mantle.reason.leads', { ...values, rival: cardLabel(rival) });
  return t('mickey-mantle.reason.leads-farther', {
    ...values,
    rival: cardLabel(rival),
    rivalGoal: cardLabel(rivalGoal.card),
    rivalWaits: rivalGoal.waits,
  });
}

/** Why the coach likes a move better than the next best, in a sentence. */
export function explain(reason: Contrast): string {
  const card = 'move' in reason ? labelOf(reason.move) : '';
  const rival = 'rival' in reason ? labelOf(reason.rival) : '';
  switch (reason.code) {
    case 'only-move':
      if (reason.move === 'next') return t('mickey-mantle.reason.next');
      return card
        ? t('mickey-mantle.reason.only-card', { card })
        : t('mickey-mantle.reason.no-card');
    case 'leads':
      return leads(reason);
    case 'opens-nothing':
      return t('mickey-mantle.reason.opens-nothing', {
        card,
        rival,
        opens: theCards(reason.opens),
      });
    case 'blocks':
      return t('mickey-mantle.reason.blocks', { ...reason, card, rival });
    case 'frees':
      return t('mickey-mantle.reason.frees', { card, rival, frees: cardLabel(reason.frees) });
    case 'holds-back':
      return t('mickey-mantle.reason.holds-back', { ...reason, rival });
    case 'played-out':
      return t('mickey-mantle.reason.played-out', { ...reason, card, rival });
    default:
      return t(`mickey-mantle.reason.${reason.code}`, { card });
  }
}
