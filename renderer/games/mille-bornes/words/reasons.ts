import { REMEDIED_HAZARDS, isRemedy } from '../../../../shared/games/mille-bornes/cards.ts';
import { parseMove } from '../../../../shared/games/mille-bornes/moves.ts';
import type { Reason } from '../../../../shared/games/mille-bornes/reasons.ts';
import { carCount } from '../../../../shared/games/mille-bornes/table.ts';
import type { View } from '../../../../shared/games/mille-bornes/types.ts';
import type { CarNumber } from '../../../../shared/games/mille-bornes/notation.ts';
import { t } from '../../../../shared/words/index.ts';
import { nameOf } from './cards.ts';
import { carName } from './names.ts';

/** The move that the best is compared with: "discarding Roll". */
function doing(text: string, view: View): string {
  const move = parseMove(text);
  if (!move) return text;
  const card = move.card ? nameOf(move.card) : '';
  if (move.on === undefined) return t('mille-bornes.reason.doing', { verb: move.verb, card });
  return t('mille-bornes.reason.hitting', { card, car: carName(view, move.on) });
}

/** Why the coach prefers its move to another. */
export function explain(why: Reason, view: View): string {
  if (why.code === 'only-move') return t('mille-bornes.reason.only-move');
  const over = doing(why.over, view);
  const { length } = view;
  const rival = (car: CarNumber) => ({ car: carName(view, car), cars: carCount(view) });

  switch (why.code) {
    case 'keeps-safe-trip':
    case 'lifts-limit':
    case 'keeps-needed-remedy':
    case 'keeps-hazard':
    case 'as-good':
    case 'finishing-loses':
      return t(`mille-bornes.reason.${why.code}`, { over, length });
    case 'coup':
    case 'no-coup-left':
    case 'extra-turn':
    case 'no-coup-risk':
      return t(`mille-bornes.reason.${why.code}`, { over, safety: nameOf(why.safety) });
    case 'keeps-for-coup':
      return t('mille-bornes.reason.keeps-for-coup', { ...why, over, safety: nameOf(why.safety) });
    case 'finish':
      return t('mille-bornes.reason.finish', { ...why, over, length });
    case 'extend':
      return t('mille-bornes.reason.extend', { ...why, over });
    case 'reaches-target':
      return t('mille-bornes.reason.reaches-target', { ...why, over });
    case 'waits-for-delay':
      return t('mille-bornes.reason.waits-for-delay', { ...why, over });
    case 'keeps-exact-finish':
      return t('mille-bornes.reason.keeps-exact-finish', { ...why, over });
    case 'more-miles':
    case 'keeps-miles':
      return t(`mille-bornes.reason.${why.code}`, { ...why, over });
    case 'gets-rolling':
      return t('mille-bornes.reason.gets-rolling', { ...why, over });
    case 'clears-hazard':
      return t('mille-bornes.reason.clears-hazard', { over, hazard: nameOf(why.hazard) });
    case 'stops-rival':
    case 'slows-rival':
      return t(`mille-bornes.reason.${why.code}`, { ...why, over, ...rival(why.car) });
    case 'hits-leader':
    case 'hits-match-leader':
      return t(`mille-bornes.reason.${why.code}`, { ...why, over, ...rival(why.car) });
    case 'scarcer-remedy':
      return t('mille-bornes.reason.scarcer-remedy', { ...why, over, remedy: nameOf(why.remedy) });
    case 'useless-card': {
      const hazard = isRemedy(why.card) ? nameOf(REMEDIED_HAZARDS[why.card]) : '';
      const values = { over, hazard, card: nameOf(why.card), cars: carCount(view) };
      return t(`mille-bornes.reason.useless.${why.why}`, values);
    }
    case 'spare-card':
      return t('mille-bornes.reason.spare-card', { ...why, over, card: nameOf(why.card) });

    case 'keeps-remedy':
      return t('mille-bornes.reason.keeps-remedy', { ...why, over, hazard: nameOf(why.hazard) });
    case 'earns-bonus':
      return t('mille-bornes.reason.earns-bonus', {
        ...why,
        over,
        line: t(`mille-bornes.line.${why.line}`),
      });
    case 'gains-miles':
      return t('mille-bornes.reason.gains-miles', { ...why, over });
    case 'completes-more':
    case 'rivals-complete-less':
    case 'wins-more':
      return t(`mille-bornes.reason.${why.code}`, { ...why, over, length });
    case 'scores-more':
      return t('mille-bornes.reason.scores-more', { ...why, over });
  }
}

export function cardsNamed(why: Reason): string[] {
  if (why.code === 'only-move') return [];
  const named = [
    parseMove(why.over)?.card,
    'card' in why && why.card,
    'safety' in why && why.safety,
  ];
  return named.filter((card) => typeof card === 'string');
}
