import type { Event, View } from '../../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../../shared/games/mille-bornes/notation.ts';
import { listed, t } from '../../../../shared/words/index.ts';
import { nameOf } from './cards.ts';
import { carName, sideOf, who } from './names.ts';
import { allScores } from './table.ts';

export function handEnding(completedBy: CarNumber | null, view: View): string {
  if (completedBy === null) return t('mille-bornes.event.stalled');
  return t('mille-bornes.event.completed', sideOf(view, completedBy));
}

/** Who has won the match or the race. As a headline, the viewer's own win is exclaimed. */
export function victory(winners: readonly CarNumber[], view: View, headline = false): string {
  const [winner] = winners;
  if (winner === undefined || winners.length > 1) {
    return t('mille-bornes.event.shared', {
      cars: listed(winners.map((car) => carName(view, car))),
    });
  }
  const values = { ...sideOf(view, winner), length: view.length };
  return t(headline ? 'mille-bornes.ending' : 'mille-bornes.event.match-won', values);
}

function handScores(event: Extract<Event, { type: 'hand-ended' }>, view: View): string {
  const scores = allScores(event.points, view);
  if (view.length === 'race') return t('mille-bornes.event.race-scores', { scores });
  return t('mille-bornes.event.hand-scores', { scores, totals: allScores(event.totals, view) });
}

export function eventText(event: Event, view: View): string | null {
  switch (event.type) {
    case 'drew':
      return null;
    case 'played': {
      const play = { ...who(view, event.seat), card: nameOf(event.card) };
      if (event.on === undefined) return t('mille-bornes.event.played', play);
      return t('mille-bornes.event.hit', { ...play, ...sideOf(view, event.on) });
    }
    case 'discarded':
      return t('mille-bornes.event.discarded', {
        ...who(view, event.seat),
        card: nameOf(event.card),
      });
    case 'coup':
      return t('mille-bornes.event.coup', {
        ...who(view, event.seat),
        safety: nameOf(event.safety),
        hazard: nameOf(event.hazard),
      });
    case 'pile-emptied':
      return t('mille-bornes.event.pile-emptied');
    case 'hand-ended':
      return `${handEnding(event.completedBy, view)}\n${handScores(event, view)}`;
    case 'match-won':
      return victory(event.winners, view);
    case 'dealt':
      return t('mille-bornes.event.dealt', { hand: event.handNumber, ...who(view, event.first) });
    default:
      return t(`mille-bornes.event.${event.type}`, who(view, event.seat));
  }
}
