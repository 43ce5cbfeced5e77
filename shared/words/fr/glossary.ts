import type { Glossary } from '../glossary.ts';

export const the = ['le', 'la', 'les', 'l', 'un', 'une', 'mon', 'ma'];
export const play = ['jouer', 'joue', 'jouez', 'poser', 'pose', 'posez'];
export const discard = ['défausser', 'défausse', 'défaussez', 'jeter', 'jette', 'jetez'];
export const pass = ['passer', 'passe', 'passez', 'je passe'];
export const skip = ['sauter', 'saute', 'sautez'];
export const next = ['suivant', 'suivante', 'distribuer'];

export const glossary: Glossary = {
  cards: {
    ranks: {
      A: ['as'],
      2: ['deux'],
      3: ['trois'],
      4: ['quatre'],
      5: ['cinq'],
      6: ['six'],
      7: ['sept'],
      8: ['huit'],
      9: ['neuf'],
      10: ['dix'],
      J: ['valet', 'v'],
      Q: ['dame', 'reine', 'd'],
      K: ['roi', 'r'],
    },
    suits: {
      C: ['trèfle', 'trèfles'],
      D: ['carreau', 'carreaux'],
      H: ['cœur', 'cœurs'],
      S: ['pique', 'piques'],
    },
    of: ['de'],
    and: ['et'],
  },
  help: ['aide', 'aidez-moi'],
  table: {
    random: ['hasard', 'au hasard', 'carte au hasard'],
    undo: ['annuler', 'annule', 'annulez'],
    redo: ['rétablir', 'rétablis', 'refaire'],
    hint: ['conseil', 'indice'],
    show: ['voir', 'voir mes cartes', 'montrer', 'montre'],
    continue: ['continuer', 'continuez', 'terminé'],
  },
};
