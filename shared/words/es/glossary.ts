import type { Glossary } from '../glossary.ts';

export const PLAY = ['jugar', 'juega', 'juego', 'poner', 'pon', 'pongo'];
export const DISCARD = ['descartar', 'descarta', 'descarto', 'descarte', 'tirar', 'tira', 'tiro'];
export const PASS = ['pasar', 'pasa', 'paso'];
export const SKIP = ['saltar', 'salta', 'salto'];
export const NEXT = [
  'siguiente',
  'siguiente mano',
  'mano siguiente',
  'repartir',
  'reparte',
  'reparto',
];
export const THE = ['el', 'la', 'los', 'las', 'un', 'una', 'mi'];

export const glossary: Glossary = {
  cards: {
    ranks: {
      A: ['as'],
      2: ['dos'],
      3: ['tres'],
      4: ['cuatro'],
      5: ['cinco'],
      6: ['seis'],
      7: ['siete'],
      8: ['ocho'],
      9: ['nueve'],
      10: ['diez'],
      J: ['jota', 'sota'],
      Q: ['reina', 'dama'],
      K: ['rey'],
    },
    suits: {
      C: ['tréboles', 'trébol'],
      D: ['diamantes', 'diamante', 'rombos', 'rombo'],
      H: ['corazones', 'corazón'],
      S: ['picas', 'pica', 'espadas', 'espada'],
    },
    of: ['de'],
    and: ['y', 'y el', 'y la'],
  },
  help: ['ayuda'],
  table: {
    random: ['azar', 'al azar', 'carta al azar', 'aleatoria'],
    undo: ['deshacer', 'deshaz', 'deshago'],
    redo: ['rehacer', 'rehaz', 'rehago'],
    hint: ['pista'],
    show: ['mostrar', 'muestra', 'mostrar mis cartas', 'ver mis cartas'],
    continue: ['continuar', 'continúa', 'seguir', 'sigue', 'sigo', 'listo', 'hecho'],
  },
};
