import { cardLabel } from '../../../../shared/cards.ts';
import type { Face, HandCard, PayoutLine, Step } from '../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { listed, locale, t } from '../../../../shared/words/index.ts';
import { figure } from '../../../words/common.ts';

export const dollars = (amount: number) => t('malatro.dollars', { amount });

/** A multiplier keeps its fraction until it is too large for that to matter. */
export function factor(value: number): string {
  return value.toLocaleString(locale(), { maximumFractionDigits: value < 1000 ? 2 : 0 });
}

/** "35 × 4" */
export function product({ chips, mult }: { chips: number; mult: number }): string {
  return `${figure(chips)} × ${factor(mult)}`;
}

/** "K♥", "K♥ (fiery)" */
export function faceLabel({ card, enhancement }: Face): string {
  return enhancement
    ? `${cardLabel(card)} (${t(`malatro.enhanced.${enhancement}`)})`
    : cardLabel(card);
}

/** "K♥ 9♠ and 2 face-down cards" */
export function cardList(cards: readonly { face: Face | null }[]): string {
  const shown = cards.flatMap(({ face }) => (face ? [faceLabel(face)] : []));
  const hidden = cards.length - shown.length;
  return listed(
    [shown.join(' '), hidden ? t('malatro.card.hidden-count', { count: hidden }) : ''].filter(
      Boolean,
    ),
  );
}

export const faceList = (faces: readonly Face[]) => faces.map(faceLabel).join(' ');

/** A card of the hand with all that is special about it. */
export function handCardText({ face, faceDown, silenced }: HandCard, { run }: View): string {
  if (!face) return t('malatro.card.hidden');
  const power = face.enhancement && run?.enhancements[face.enhancement].text;
  return t('malatro.card.in-hand', {
    card: faceLabel(face),
    enhanced: Boolean(power),
    power: power ?? '',
    faceDown,
    silenced,
  });
}

/** What a line of a payout is for. */
export function payoutLabel(line: PayoutLine): string {
  switch (line.source) {
    case 'joker':
      return t(`joker.${line.id}`);
    case 'boss':
      return t(`boss.${line.id}`);
    case 'small':
    case 'big':
      return t(`blind.${line.source}`);
    default:
      return t(`malatro.payout.${line.source}`);
  }
}

interface Gain {
  kind: 'chips' | 'mult' | 'times' | 'money' | 'note';
  text: string;
}

/** What one step of the scoring does, part by part. */
export function gainsOf({ effect: { chips, mult, times, money }, note }: Step): Gain[] {
  const gains: Gain[] = [];
  if (chips) gains.push({ kind: 'chips', text: t('malatro.step.chips', { amount: chips }) });
  if (mult) gains.push({ kind: 'mult', text: t('malatro.step.mult', { amount: factor(mult) }) });
  if (times !== undefined)
    gains.push({ kind: 'times', text: t('malatro.step.times', { amount: factor(times) }) });
  if (money)
    gains.push({ kind: 'money', text: (money > 0 ? '+' : '−') + dollars(Math.abs(money)) });
  return gains.length > 0
    ? gains
    : [{ kind: 'note', text: t(`malatro.step.${note ?? 'nothing'}`) }];
}
