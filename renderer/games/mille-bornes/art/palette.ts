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

/** The player drives the blue car and the computer the red one. */
export const carColour = (isOwn: boolean) => (isOwn ? INK.blue : INK.red);
