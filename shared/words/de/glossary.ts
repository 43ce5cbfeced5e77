import type { Glossary } from '../glossary.ts';

export const the = ['der', 'die', 'das', 'den', 'dem', 'ein', 'eine', 'einen'];
export const play = ['spielen', 'spiele', 'spiel', 'ausspielen', 'legen', 'lege', 'leg'];
export const discard = ['abwerfen', 'abwurf', 'wirf ab', 'wirf', 'ablegen', 'weg'];
export const pass = ['passen', 'passe', 'ich passe'];

export const inflected = (stem: string) =>
  ['', 'e', 'er', 'es', 'en', 'em'].map((end) => stem + end);

export const glossary: Glossary = {
  cards: {
    ranks: {
      A: ['ass', 'as'],
      2: ['zwei', 'zwo'],
      3: ['drei'],
      4: ['vier'],
      5: ['fünf'],
      6: ['sechs'],
      7: ['sieben'],
      8: ['acht'],
      9: ['neun'],
      10: ['zehn'],
      J: ['bube', 'buben', 'bauer', 'b'],
      Q: ['dame', 'd'],
      K: ['könig'],
    },
    suits: { C: ['kreuz', 'treff'], D: ['karo'], H: ['herz'], S: ['pik', 'schippe'] },
    of: [],
    and: ['und'],
  },
  help: ['hilfe'],
  table: {
    random: ['zufall', 'zufallskarte', 'zufällig'],
    undo: ['rückgängig', 'zurück', 'zurücknehmen'],
    redo: ['wiederholen'],
    hint: ['hinweis', 'tipp'],
    show: ['zeigen', 'zeige', 'zeig', 'karten zeigen', 'meine karten zeigen'],
    continue: ['weiter', 'fertig'],
  },
  particles: ['ab', 'an', 'aus'],
};
