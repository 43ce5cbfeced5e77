import { at } from '../../../../shared/games/mille-bornes/table.ts';
import { CAR_COLOURS } from '../../../../shared/games/mille-bornes/info.ts';
import type { CarNumber } from '../../../../shared/games/mille-bornes/notation.ts';

/** The poster's inks. Cards are printed, so they keep these colours in every theme. */
export const INK = {
  navy: '#16264a',
  blue: '#1f4f9e',
  sky: '#cfe6f2',
  red: '#c4262c',
  green: '#17703f',
  gold: '#f2bd42',
  cream: '#fffaeb',
};

export const carColour = (car: CarNumber): string => INK[at(CAR_COLOURS, car)];
