import { phrase } from '../../../../../shared/words/messages.ts';
import { copies, dyes, enhances, item, promotes, removes } from '../../pieces/deck-change.ts';
import { counting, treatment, held } from '../../pieces/enhancement.ts';

export const ENHANCEMENTS = {
  heavy: treatment('heavy', 'game-icons:weight', counting({ chips: 40 })),
  fiery: treatment('fiery', 'game-icons:flame', counting({ mult: 5 })),
  crystal: treatment('crystal', 'game-icons:emerald', counting({ times: 1.5 })),
  anchored: treatment('anchored', 'game-icons:anchor', held({ times: 1.5 })),
  gilded: treatment('gilded', 'game-icons:gold-bar', counting({ money: 2 })),
  wild: treatment('wild', 'game-icons:prism', { text: phrase('power.every-suit') }),
};

export const DECK_CHANGES = [
  item('anvil', 3, 'game-icons:anvil', enhances(3, ENHANCEMENTS.heavy)),
  item('torch', 3, 'game-icons:torch', enhances(3, ENHANCEMENTS.fiery)),
  item('chisel', 4, 'game-icons:chisel', enhances(2, ENHANCEMENTS.crystal)),
  item('mooring', 4, 'game-icons:buoy', enhances(2, ENHANCEMENTS.anchored)),
  item('gold-leaf', 3, 'game-icons:laurels', enhances(2, ENHANCEMENTS.gilded)),
  item('wildflowers', 3, 'game-icons:flowers', enhances(3, ENHANCEMENTS.wild)),
  item('club-dye', 3, 'game-icons:clubs', dyes(3, 'C')),
  item('diamond-dye', 3, 'game-icons:diamonds', dyes(3, 'D')),
  item('heart-dye', 3, 'game-icons:hearts', dyes(3, 'H')),
  item('spade-dye', 3, 'game-icons:spades', dyes(3, 'S')),
  item('promotion', 2, 'game-icons:upgrade', promotes(3)),
  item('printing-press', 3, 'game-icons:stamper', copies(2)),
  item('bonfire', 3, 'game-icons:card-burn', removes(3)),
];
