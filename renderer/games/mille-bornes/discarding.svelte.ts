import { t } from '../../../shared/words/index.ts';
import { clearRefusal } from '../../app/refusal.svelte.ts';
import { voice } from '../../app/voice.svelte.ts';
import type { Piece } from './layout.ts';

/** While a card fits, a discard takes two steps: the pile and then a card, or a card and then a yes. */
export class Discarding {
  /** The discard pile has been clicked, and the next card picked goes there. */
  isChoosing = $state(false);
  /** The card that waits for a yes. */
  proposed = $state.raw<Piece | null>(null);

  toggle(): void {
    this.proposed = null;
    this.isChoosing = !this.isChoosing;
    clearRefusal();
    voice.announce(
      this.isChoosing ? t('mille-bornes.discard-choose') : t('mille-bornes.discard-off'),
    );
  }

  propose(piece: Piece): void {
    this.isChoosing = false;
    this.proposed = piece;
  }

  cancel(): void {
    this.isChoosing = false;
    this.proposed = null;
  }
}
