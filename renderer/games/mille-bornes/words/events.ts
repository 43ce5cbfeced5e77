import type { Event, Seat, View } from '../../../../shared/games/mille-bornes/types.ts';
import { t } from '../../../../shared/words/index.ts';
import { nearSeat } from '../seats.ts';
import { nameOf } from './cards.ts';
import { bothScores } from './table.ts';

export function handEnding(completedBy: Seat | null, view: View): string {
  if (completedBy === null) return t('mille-bornes.event.stalled');
  return t('mille-bornes.event.completed', { you: completedBy === nearSeat(view) });
}

export function eventText(event: Event, view: View): string | null {
  const you = 'seat' in event && event.seat === nearSeat(view);
  switch (event.type) {
    case 'drew':
      return null;
    case 'played':
    case 'discarded':
      return t(`mille-bornes.event.${event.type}`, { you, card: nameOf(event.card) });
    case 'coup':
      return t('mille-bornes.event.coup', {
        you,
        safety: nameOf(event.safety),
        hazard: nameOf(event.hazard),
      });
    case 'hand-ended': {
      const scores = {
        scores: bothScores(event.points, view),
        totals: bothScores(event.totals, view),
      };
      return `${handEnding(event.completedBy, view)}\n${t('mille-bornes.event.hand-scores', scores)}`;
    }
    case 'dealt':
      return t('mille-bornes.event.dealt', {
        hand: event.handNumber,
        you: event.first === nearSeat(view),
      });
    default:
      return t(`mille-bornes.event.${event.type}`, { you });
  }
}
