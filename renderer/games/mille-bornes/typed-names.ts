// The rules know a car by its number and its colour. Only the window knows who is in it.
import { isHazard } from '../../../shared/games/mille-bornes/cards.ts';
import {
  at,
  CAR_COLOURS,
  carCount,
  carOf,
  carsAt,
  seatsAt,
} from '../../../shared/games/mille-bornes/table.ts';
import type { CarNumber, View } from '../../../shared/games/mille-bornes/types.ts';
import { ownCards } from '../../../shared/games/mille-bornes/unseen.ts';
import { glossary } from '../../../shared/words/index.ts';
import { nearCar } from './seats.ts';
import { seatName } from './words/names.ts';

/** A minus sign stays, for main to refuse. */
const folded = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/\s+(?:\p{Pd}+\s+)?|(?<=\S)\p{Pd}+/gu, ' ')
    .trim();

/** A word of the notation, and what stands for it in the player's language. */
const spellingsOf = (word: 'on' | (typeof CAR_COLOURS)[CarNumber]) =>
  [word, ...(glossary()?.games['mille-bornes'].words[word] ?? [])].map(folded);

/** A whole name, or its first words. Undefined if it is nobody's, or is in two rival cars. */
function carNamed(words: string, view: View): CarNumber | undefined {
  const plain = carsAt(view).find((car) =>
    [String(car), ...spellingsOf(at(CAR_COLOURS, car))].includes(words),
  );
  if (plain !== undefined) return plain;

  const carsWhere = (fits: (name: string) => boolean) =>
    seatsAt(view).flatMap((seat) => (fits(folded(seatName(view, seat))) ? carOf(view, seat) : []));
  const whole = carsWhere((name) => name === words);
  const cars = whole.length > 0 ? whole : carsWhere((name) => name.startsWith(`${words} `));
  const [rival, another] = new Set(cars.filter((car) => car !== nearCar(view)));
  return another === undefined ? (rival ?? cars[0]) : undefined;
}

/** Turns "stop on Fox" into "stop on 2". While a hazard is selected, the car alone will do. */
export function withCarNumbers(text: string, view: View, selection: readonly number[]): string {
  const words = folded(text);
  const isAiming = carCount(view) > 2 && selection.some((place) => isHazard(ownCards(view)[place]));
  const alone = isAiming ? carNamed(words, view) : undefined;
  if (alone !== undefined) return ['on', alone].join(' ');

  const beforeCar = new RegExp(`(?<=^| )(?:${spellingsOf('on').join('|')}) `, 'g');
  for (const { index, 0: on } of words.matchAll(beforeCar)) {
    const car = carNamed(words.slice(index + on.length), view);
    if (car !== undefined) return `${words.slice(0, index)}${on}${car}`;
  }
  return text;
}
