export const DISTANCES = ['25', '50', '75', '100', '200'] as const;
export const HAZARDS = ['accident', 'flat-tire', 'out-of-gas', 'stop', 'speed-limit'] as const;
const REMEDIES = ['repair', 'spare-tire', 'gasoline', 'roll', 'end-of-limit'] as const;
export const SAFETIES = ['driving-ace', 'puncture-proof', 'extra-tank', 'right-of-way'] as const;

export type Distance = (typeof DISTANCES)[number];
export type Hazard = (typeof HAZARDS)[number];
export type Remedy = (typeof REMEDIES)[number];
export type Safety = (typeof SAFETIES)[number];
export type Card = Distance | Hazard | Remedy | Safety;

/** The 19 kinds, in the order in which a hand is sorted. Deal numbers depend on this order. */
export const CARDS: readonly Card[] = [...DISTANCES, ...HAZARDS, ...REMEDIES, ...SAFETIES];

/** For two or three players. `cardCounts` in table.ts answers for any table. */
export const CARD_COUNTS: Record<Card, number> = {
  '25': 10,
  '50': 10,
  '75': 10,
  '100': 12,
  '200': 4,
  accident: 2,
  'flat-tire': 2,
  'out-of-gas': 2,
  stop: 4,
  'speed-limit': 3,
  repair: 6,
  'spare-tire': 6,
  gasoline: 6,
  roll: 14,
  'end-of-limit': 6,
  'driving-ace': 1,
  'puncture-proof': 1,
  'extra-tank': 1,
  'right-of-way': 1,
};

export const SPEED_LIMIT = 50;
export const MOST_200S = 2;

interface Family {
  hazard: Hazard;
  remedy: Remedy;
  safety: Safety;
}

/** Right of Way belongs to two families. `safetyAgainst` in table.ts knows the house rule. */
export const FAMILIES: Record<Hazard, Family> = {
  accident: { hazard: 'accident', remedy: 'repair', safety: 'driving-ace' },
  'flat-tire': { hazard: 'flat-tire', remedy: 'spare-tire', safety: 'puncture-proof' },
  'out-of-gas': { hazard: 'out-of-gas', remedy: 'gasoline', safety: 'extra-tank' },
  stop: { hazard: 'stop', remedy: 'roll', safety: 'right-of-way' },
  'speed-limit': { hazard: 'speed-limit', remedy: 'end-of-limit', safety: 'right-of-way' },
};

export const REMEDIED_HAZARDS: Record<Remedy, Hazard> = {
  repair: 'accident',
  'spare-tire': 'flat-tire',
  gasoline: 'out-of-gas',
  roll: 'stop',
  'end-of-limit': 'speed-limit',
};

const isOneOf =
  <Kind extends string>(kinds: readonly Kind[]) =>
  (text: unknown): text is Kind =>
    kinds.some((kind) => kind === text);

export const isCard = isOneOf(CARDS);
export const isDistance = isOneOf(DISTANCES);
export const isHazard = isOneOf(HAZARDS);
export const isRemedy = isOneOf(REMEDIES);
export const isSafety = isOneOf(SAFETIES);

/** The piles on the table, as the player of a card sees them. */
export const PILES = [
  'battle',
  'speed',
  'distance',
  'safeties',
  'their-battle',
  'their-speed',
  'their-distance',
  'their-safeties',
] as const;
export type Pile = (typeof PILES)[number];

/** Where a card goes when it is played. */
export function pileFor(card: Card): Pile {
  if (isDistance(card)) return 'distance';
  if (isSafety(card)) return 'safeties';
  if (isHazard(card)) return card === 'speed-limit' ? 'their-speed' : 'their-battle';
  return card === 'end-of-limit' ? 'speed' : 'battle';
}
