import { LAST_DEAL } from '../../../shared/table.ts';
import { t } from '../../../shared/words/index.ts';

/** Points group digits only when there are two or more: "1.234" may be a fraction. */
const WHOLE_NUMBER = /^(\d+|\d{1,3}([, '’]\d{3})+|\d{1,3}(\.\d{3}){2,})$/;

/** Reads a deal number as it might be typed or pasted: "1234", "No. 1,234" or nothing at all. */
export function readDealNumber(text: string): { deal: number | null } | { problem: string } {
  const typed = text.normalize('NFKC').trim();
  if (typed === '') return { deal: null };

  const number = typed.replace(/^(#|no\.?|deal|daily)\s*/i, '');
  if (!WHOLE_NUMBER.test(number)) {
    return { problem: t('new-game.not-a-number') };
  }
  const deal = Number(number.replace(/\D/g, ''));
  if (deal > LAST_DEAL) return { problem: t('new-game.too-large', { last: LAST_DEAL }) };
  return { deal };
}
