import type { Variant, VariantPart } from './contract.ts';
import { t } from './words/index.ts';

/** "5 seats, Match, Low aces" */
export function variantName(variant: Variant): string {
  // A damaged row may hold anything. A part without a message is shown by its key.
  const parts = String(variant).split('+') as VariantPart[];
  return parts
    .map((part) => t(`variant.${part}`))
    .reduce((before, part) => t('stats.parts', { before, part }));
}
