import { LAST_DEAL } from '../../../shared/table.ts';

/** Points group digits only when there are two or more: "1.234" may be a fraction. */
const WHOLE_NUMBER = /^(\d+|\d{1,3}([, '’]\d{3})+|\d{1,3}(\.\d{3}){2,})$/;

/** Reads a deal number as it might be typed or pasted: "1234", "No. 1,234" or nothing at all. */
export function readDealNumber(text: string): { deal: number | null } | { problem: string } {
  const typed = text.normalize('NFKC').trim();
  if (typed === '') return { deal: null };

  const number = typed.replace(/^(#|no\.?|deal|daily)\s*/i, '');
  if (!WHOLE_NUMBER.test(number)) {
    return { problem: 'A deal number is a whole number, such as 1234. Leave it empty for any.' };
  }
  const deal = Number(number.replace(/\D/g, ''));
  if (deal > LAST_DEAL) {
    return {
      problem: `That number is too large: the last is ${LAST_DEAL.toLocaleString('en-GB')}.`,
    };
  }
  return { deal };
}
