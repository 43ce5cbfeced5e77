import type { Description, Enhancement } from '../../../../shared/games/malatro/pieces.ts';
import { gainText, type Gain } from './effects.ts';

interface Finish extends Omit<Description, 'id'> {
  counting?: Gain;
  held?: Gain;
}

const counting = (gain: Gain) => ({ counting: gain, text: `${gainText(gain)} when it counts` });
const held = (gain: Gain) => ({ held: gain, text: `${gainText(gain)} while it stays in hand` });

export const ENHANCEMENTS: Record<Enhancement, Finish> = {
  heavy: { name: 'Heavy', art: 'game-icons:weight', ...counting({ chips: 40 }) },
  fiery: { name: 'Fiery', art: 'game-icons:flame', ...counting({ mult: 5 }) },
  crystal: { name: 'Crystal', art: 'game-icons:emerald', ...counting({ times: 1.5 }) },
  anchored: { name: 'Anchored', art: 'game-icons:anchor', ...held({ times: 1.5 }) },
  gilded: { name: 'Gilded', art: 'game-icons:gold-bar', ...counting({ money: 2 }) },
  wild: { name: 'Wild', art: 'game-icons:prism', text: 'Belongs to every suit' },
};
