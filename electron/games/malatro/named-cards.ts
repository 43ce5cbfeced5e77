import type { Card } from '../../../shared/cards.ts';
import { rising } from '../../../shared/games/malatro/moves.ts';
import {
  ENHANCEMENTS,
  type Enhancement,
  type Face,
  type HandCard,
} from '../../../shared/games/malatro/pieces.ts';
import type { Refusal } from '../../../shared/games/malatro/types.ts';
import { readCards } from '../typed-text.ts';

/** A card as it was typed. Without an enhancement it may be any card of that rank and suit. */
export interface NamedCard {
  card: Card;
  enhancement?: Enhancement | null;
}

const KINDS = new Map<string, Enhancement | null>([
  ['plain', null],
  ...ENHANCEMENTS.map((id) => [id, id] as const),
]);
const KIND = new RegExp(`\\(?\\b(${[...KINDS.keys()].join('|')})\\b\\)?`);

/** Reads "as kh", "as anchored kh" or "anchored as". Null unless all the words are cards. */
export function readNamedCards(words: string): NamedCard[] | null {
  const parts = words.split(KIND).map((part) => part.trim());
  // A list that opens with an enhancement has each one before its card.
  const comesFirst = parts[0] === '';
  const named: NamedCard[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const kind = parts[comesFirst ? index - 1 : index + 1];
    const text = parts[index] ?? '';
    if (text === '' && kind === undefined) continue;

    const cards = readCards(text)?.map((card): NamedCard => ({ card }));
    const described = cards?.at(comesFirst ? 0 : -1);
    if (!cards || !described) return null;
    if (kind !== undefined) described.enhancement = KINDS.get(kind);
    named.push(...cards);
  }
  return named.length > 0 ? named : null;
}

/** A face-down card cannot be named, even in the open view. */
export const facesUp = (hand: readonly HandCard[]) =>
  hand.map(({ face, faceDown }) => (faceDown ? null : face));

/**
 * The places of the cards named. Twins are taken in turn, plain ones first, and each only once.
 * A name that could be either of two enhanced cards is refused.
 */
export function findCards(
  named: readonly NamedCard[],
  faces: readonly (Face | null)[],
): number[] | Refusal {
  const isLoose = ({ enhancement }: NamedCard) => enhancement === undefined;
  const inTurn = [...named.filter((one) => !isLoose(one)), ...named.filter(isLoose)];
  const held = faces.flatMap((face, place) => (face ? [{ ...face, place }] : []));
  const taken = new Set<number>();

  for (const [turn, wanted] of inTurn.entries()) {
    const { card, enhancement } = wanted;
    const matches = held.filter(
      (face) => face.card === card && (isLoose(wanted) || face.enhancement === enhancement),
    );
    if (matches.length === 0) return { code: 'not-in-hand', ...wanted };

    const free = matches.filter(({ place }) => !taken.has(place));
    const plain = free.find((face) => face.enhancement === null);
    const kinds = [...new Set(free.flatMap((face) => face.enhancement ?? []))];
    const mentionsLeft = inTurn.slice(turn).filter((other) => other.card === card).length;
    if (!plain && kinds.length > 1 && mentionsLeft < free.length) {
      return { code: 'like-cards', card, enhancements: kinds };
    }
    const found = plain ?? free[0];
    if (!found) return { code: 'named-too-often', card, count: matches.length };
    taken.add(found.place);
  }
  return rising(taken);
}
