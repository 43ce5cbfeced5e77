import { likenessOf, toOneDecimal } from '../../shared/accuracy.ts';
import { t } from '../../shared/words/index.ts';
import { paragraph, sentence } from './common.ts';
import { nameAt } from './seats.ts';

/** Whose accuracy it is, where that needs saying. Null is the first seat of a watched game. */
export function accuracyTitle(seat: number | null): string {
  const name = nameAt(seat ?? 0);
  if (name) return t('review.accuracy-of', { name });
  return t(seat === null ? 'review.accuracy-watched' : 'review.accuracy');
}

/** An accuracy as it is shown: a whole number, but 100 only when it is perfect. */
export function roundedAccuracy(accuracy: number): number {
  const whole = Math.round(accuracy);
  return whole < 100 ? whole : toOneDecimal(accuracy);
}

/** "Accuracy: 81 out of 100. About as Normal plays." */
export function accuracyLine(seat: number | null, accuracy: number): string {
  const values = { title: accuracyTitle(seat), accuracy: roundedAccuracy(accuracy) };
  const lines = [t('review.accuracy-line', values), t(`review.like.${likenessOf(accuracy)}`)];
  return paragraph(...lines.map(sentence));
}
