import { isCard } from '../../../../shared/cards.ts';
import type { Contrast } from '../../../../shared/games/mickey-mantle/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { cardLabel } from '../../../words/cards.ts';
import { paragraph, sentence } from '../../../words/common.ts';
import { theCards } from './refusals.ts';

const labelOf = (move: string) => (isCard(move) ? cardLabel(move) : '');

const optionOf = (move: string) =>
  t('mickey-mantle.reason.option', { isPass: move === 'pass', card: labelOf(move) });

type Leads = Extract<Contrast, { code: 'leads' }>;

/** Where the other move leads. */
function otherWay({ over, otherGoal }: Leads): string {
  if (!otherGoal) return t('mickey-mantle.reason.other.pass');
  const values = {
    rival: labelOf(over),
    goal: 'card' in otherGoal ? cardLabel(otherGoal.card) : '',
  };
  return 'why' in otherGoal
    ? t(`mickey-mantle.reason.other.${otherGoal.why}`, values)
    : t('mickey-mantle.reason.other.nearer', { ...values, waits: otherGoal.waits });
}

/** Why the coach likes a move better than another. */
export function explain(reason: Contrast): string {
  const card = labelOf(reason.move);
  if (reason.code === 'only-move') {
    if (reason.move === 'next') return t('mickey-mantle.reason.next');
    return card ? t('mickey-mantle.reason.only-card', { card }) : t('mickey-mantle.reason.no-card');
  }
  const rival = labelOf(reason.over);
  const options = { move: optionOf(reason.move), over: optionOf(reason.over) };
  switch (reason.code) {
    case 'leads': {
      const values = { card, goal: cardLabel(reason.goal.card), waits: reason.goal.waits };
      return paragraph(sentence(t('mickey-mantle.reason.leads', values)), otherWay(reason));
    }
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
    case 'left-holding':
      return t('mickey-mantle.reason.left-holding', {
        ...reason,
        ...options,
        card: cardLabel(reason.card),
      });
    case 'wins-more':
      return t('mickey-mantle.reason.wins-more', { ...reason, ...options });
    case 'close':
      return t('mickey-mantle.reason.close', options);
    default:
      return t(`mickey-mantle.reason.${reason.code}`, { card });
  }
}

export function cardsNamed(reason: Contrast): string[] {
  if (reason.code === 'only-move') return [];
  const { over } = reason;
  if (reason.code === 'frees') return [over, reason.frees];
  if (reason.code === 'left-holding') return [over, reason.card];
  if (reason.code !== 'leads') return [over];
  const { goal, otherGoal } = reason;
  return [over, goal.card, ...(otherGoal && 'card' in otherGoal ? [otherGoal.card] : [])];
}
