import type { CharacterId } from '../../shared/characters.ts';

/** A colour and an outline. */
type Layer = [string, string];

interface Portrait {
  ground: string;
  /** The right half, back to front, in a box from -32 to 32 across and 0 to 64 down. */
  half: Layer[];
}

const INK = '#21150e';
const CREAM = '#fbf0d9';
const BRASS = '#e3b85f';
const PINK = '#e9a79b';

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

const eye = (x: number, y: number, size: number): Layer[] => [
  [INK, oval(x, y, size, size * 1.15)],
  [CREAM, oval(x, y - size * 0.45, size * 0.25)],
];

const coat = (cloth: string): Layer[] => [
  [cloth, 'M0 48C12 48 22 54 25 65H0Z'],
  [CREAM, 'M0 48H8L3 65H0Z'],
];

const bowTie = (silk: string): Layer => [silk, 'M0 57.5L6.5 55V62.5L0 60Z'];

export const PORTRAITS: Record<CharacterId, Portrait> = {
  hedgehog: {
    ground: '#7d9a5a',
    half: [
      [
        '#4a3020',
        'M0 5L4 11L10 6L12 13L19 11L19 18L26 18L23 25L29 28L24 33L28 39L22 41L24 48L0 54Z',
      ],
      ['#7a5536', 'M0 13L3 18L8 14L9 20L15 18L15 24L21 25L18 30L22 35L0 48Z'],
      ...coat('#2f5d7c'),
      ['#d9b382', oval(15, 28, 4)],
      ['#f1d9ae', 'M0 30Q4 23 11 26Q19 30 18 40Q15 51 0 54Z'],
      [PINK, oval(12, 43, 3, 2)],
      ...eye(7.5, 37, 2.2),
      [INK, oval(0, 46, 3.2, 2.6)],
      bowTie('#b8322f'),
    ],
  },
  duck: {
    ground: '#8fb8c4',
    half: [
      ['#7a4630', 'M0 50C12 50 21 55 24 65H0Z'],
      [CREAM, 'M0 46H11L13 54Q7 58 0 58Z'],
      ['#1c6b4a', 'M0 10C12 10 17 20 17 30C17 39 12 43 11 50Q6 53 0 53Z'],
      ['#2f9167', 'M0 13Q8 13 11 21Q5 18 0 20Z'],
      [CREAM, oval(9, 28, 3.5, 4)],
      ...eye(8.6, 28.4, 2.2),
      ['#d98a1f', 'M0 40H11Q10 49 0 49Z'],
      ['#f5bd3a', 'M0 31Q4 31 6 36Q13 39 13 42Q11 46 0 46Z'],
      ['#8a5210', oval(2.4, 36.5, 0.6, 1)],
    ],
  },
  badger: {
    ground: '#b0803c',
    half: [
      ...coat('#3d4a35'),
      [CREAM, oval(17, 18, 5.5)],
      ['#2b2a2e', oval(16.5, 19, 3.8)],
      ['#8b8a8c', 'M0 16Q20 15 24 38Q18 50 0 52Z'],
      [CREAM, 'M0 14Q17 14 21 36Q14 48 5 54H0Z'],
      ['#2b2a2e', 'M4.5 14.5Q12 16 16 21Q17 36 5.5 48Q3 34 4.5 14.5Z'],
      [CREAM, oval(9.5, 32, 2.8)],
      ...eye(9.4, 32.2, 1.8),
      [INK, oval(0, 49.5, 4.4, 3.2)],
      bowTie('#8e1f2b'),
    ],
  },
  squirrel: {
    ground: '#3f6b4c',
    half: [
      ...coat('#c99a3a'),
      ['#7c3318', 'M12 14Q12 7 18 3Q17 8 20 14Z'],
      ['#b9552a', 'M7 22Q9 12 16 9Q22 16 17 28Z'],
      [PINK, 'M12 21Q13 16 16 14Q18 18 16 24Z'],
      ['#c8642f', 'M0 18Q15 18 17 32Q23 39 19 46Q13 54 0 54Z'],
      [CREAM, 'M0 40Q6 37 12 41Q16 46 11 51Q6 54 0 54Z'],
      [CREAM, oval(9, 32, 3.8, 4.4)],
      ...eye(8.8, 32.2, 2.7),
      ['#5a2414', 'M0 39H2.8Q2.5 42 0.3 43V45Q3 47 6 45Q5 47.5 3 47.5V51.5H0Z'],
      ['#ffffff', 'M0.4 47H2.3V50.7H0.4Z'],
    ],
  },
  hare: {
    ground: '#a8392f',
    half: [
      ...coat('#1f3a6e'),
      ['#c9a06a', 'M2 27Q1 8 11 1Q19 12 10 30Z'],
      [PINK, 'M6 24Q5 13 10.5 7Q13 15 8.5 25Z'],
      ['#d6b07a', 'M0 23Q11 23 13 35Q18 43 14 49Q9 55 0 55Z'],
      [CREAM, 'M0 44Q5 41 9 45Q11 53 0 55Z'],
      [CREAM, oval(7.5, 36, 3.2, 3.8)],
      ...eye(7.4, 36.2, 2.2),
      ['#7a3b34', 'M0 43H2.8Q2.2 45.5 0.3 46.3V48Q2.5 50 5 48.5Q3 51 0 49.2Z'],
      bowTie(BRASS),
    ],
  },
  wolf: {
    ground: '#27305a',
    half: [
      ...coat('#5a1a26'),
      ['#717a88', 'M6 18L18 5Q23 15 20 27Z'],
      ['#30343d', 'M11 19L17.5 11Q19.5 17 18 23Z'],
      ['#8d96a3', 'M0 15Q13 15 19 25L25 35L22 36L25 42L19 43L20 48L6 54H0Z'],
      ['#e7e4dc', 'M22 38Q13 33 6 38L0 42V56Q5 56 8 52L17 46L16 43Z'],
      ['#5d6572', 'M0 15Q4 15 7 16L3 30L4.5 45H0Z'],
      [INK, 'M5 33L15 27.5Q14.5 35 5 33Z'],
      ['#f3c443', 'M7.5 32.5L13.6 29.3Q12.5 33.6 7.5 32.5Z'],
      [INK, oval(10.4, 31.6, 1)],
      [INK, 'M0 44H4.5Q4.5 48 0.3 49.3V51.5L5 51.2Q3 52.6 0 52.3Z'],
    ],
  },
  fox: {
    ground: '#1f5560',
    half: [
      ...coat('#4b2557'),
      ['#d9662a', 'M6 20L20 6Q24 17 20 28Z'],
      ['#3a1d14', 'M11 20L19 11Q21 18 18.5 25Z'],
      ['#ea7d31', 'M0 17Q14 17 19 26L25 38Q12 44 4 52H0Z'],
      [CREAM, 'M25 38Q16 34 9 38Q5 42 3 49H0V54Q3 54 5 52.5Q14 47 25 38Z'],
      [INK, 'M6 34Q9 29 14 30.5Q12 35 6 34Z'],
      [CREAM, oval(10, 31.7, 0.5)],
      [INK, 'M0 47H3.5Q3.5 51 0 52Z'],
      bowTie(BRASS),
    ],
  },
  owl: {
    ground: '#4b2557',
    half: [
      ['#6d4a2c', 'M0 44H18Q25 54 25 65H0Z'],
      ['#e6cfa0', 'M0 48H11Q14 57 12 65H0Z'],
      ['#8a6038', 'M0 57L2 55V57L0 59ZM5 55L7 57L9 55V57L7 59L5 57Z'],
      ['#8a6038', 'M0 15Q9 14 13 15L22 9Q23 16 20 21Q25 30 22 40Q17 51 0 52Z'],
      ['#f1dfb8', 'M0 29Q5 19 14 22Q22 27 20 37Q16 48 0 48Z'],
      ['#a87414', oval(9.5, 33, 7.4)],
      ['#fbf0d9', oval(9.5, 33, 6.2)],
      ['#f0a828', oval(9.5, 33, 4.6)],
      ...eye(9.5, 33, 2.6),
      ['#4a3020', 'M0 28Q7 19 21 15Q12 24 0 31Z'],
      ['#d98a1f', 'M0 36L3 40L0 47Z'],
    ],
  },
};

/** A brass automaton, for a computer that is no character. */
export const PLAIN_COMPUTER: Portrait = {
  ground: '#3a3330',
  half: [
    ...coat('#5d6572'),
    ['#a87414', 'M0 10H1V18H0ZM15 29H20V39H15Z'],
    [BRASS, oval(0, 10, 2.8)],
    [BRASS, 'M0 17H8Q16 17 16 25V43Q16 51 8 51H0Z'],
    [CREAM, oval(7, 31, 4.4)],
    ...eye(7, 31, 2.1),
    [INK, 'M0 42H7V44.5H0Z'],
  ],
};

const GROUNDS = ['#8e1f2b', '#1f3a6e', '#1c5a45', '#562a63', '#8a4a12', '#17566b', '#7a2350'];

/** The same name always has the same colour. */
export function groundFor(name: string): string | undefined {
  const sum = Array.from(name).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return GROUNDS[sum % GROUNDS.length];
}
