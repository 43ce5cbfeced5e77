import type {
  Bonus,
  Face,
  HandCard,
  Offer,
  PayoutLine,
  Step,
} from '../../../../shared/games/malatro/pieces.ts';
import type { RunView, View } from '../../../../shared/games/malatro/types.ts';
import { listed, say, t } from '../../../../shared/words/index.ts';
import { phrase, type Phrase } from '../../../../shared/words/messages.ts';
import { cardLabel } from '../../../words/cards.ts';
import { dollars, factor, product, short } from './figures.ts';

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
export function handCardText({ face, faceDown, silencedBy }: HandCard, { run }: View): string {
  if (!face) return t('malatro.card.hidden');
  const power = face.enhancement && run?.enhancements[face.enhancement].text;
  return t('malatro.card.in-hand', {
    card: faceLabel(face),
    enhanced: Boolean(power),
    power: power ?? '',
    faceDown,
    silenced: silencedBy !== null,
    cause: silencedBy ?? '',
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

export interface Gain {
  kind: 'chips' | 'mult' | 'times' | 'money' | 'note';
  text: string;
}

/** What an effect does, part by part. */
export function gainsIn({ chips, mult, times, money }: Bonus): Gain[] {
  const gains: Gain[] = [];
  if (chips !== undefined)
    gains.push({ kind: 'chips', text: t('malatro.step.chips', { amount: chips }) });
  if (mult !== undefined)
    gains.push({ kind: 'mult', text: t('malatro.step.mult', { amount: factor(mult) }) });
  if (times !== undefined)
    gains.push({ kind: 'times', text: t('malatro.step.times', { amount: factor(times) }) });
  if (money)
    gains.push({ kind: 'money', text: (money > 0 ? '+' : '−') + dollars(Math.abs(money)) });
  return gains;
}

const withoutNoughts = (effect: Bonus): Bonus => ({
  ...effect,
  chips: effect.chips || undefined,
  mult: effect.mult || undefined,
});

/** The same for a step of the scoring, which says why if it does nothing. */
export function gainsOf({ effect, note }: Pick<Step, 'effect' | 'note'>): Gain[] {
  const gains = gainsIn(withoutNoughts(effect));
  return gains.length > 0
    ? gains
    : [{ kind: 'note', text: t(`malatro.step.${note ?? 'nothing'}`) }];
}

/** "+30 chips and +4 mult" */
export const gainList = (effect: Bonus) => listed(gainsIn(effect).map(({ text }) => text));

/** "Ante 3 of 8" */
export function anteName({ blind: { ante }, antes }: RunView): string {
  return t('malatro.blinds.ante', { ante, antes, endless: ante > antes });
}

export function offerName(offer: Offer): string {
  return offer.kind === 'card' ? faceLabel(offer.face) : say(offer.name);
}

export function offerText(offer: Offer): Phrase {
  if (offer.kind !== 'level') return offer.text;
  return phrase('malatro.shop.level', {
    text: offer.text,
    to: product(offer.to).replaceAll(' ', '\u00a0'),
  });
}

export function nextAnteText({ campaign }: RunView): string | null {
  const target = campaign?.nextAnteTarget;
  return target ? t('malatro.next-ante', { target: short(target) }) : null;
}
