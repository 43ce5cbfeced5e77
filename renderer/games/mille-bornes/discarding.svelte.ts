import { voice } from '../../app/voice.svelte.ts';
import type { Piece } from './layout.ts';

/** A discard always takes two steps: the pile and then a card, or a card and then a yes. */
export class Discarding {
  /** The discard pile has been clicked, and the next card picked goes there. */
  isChoosing = $state(false);
  /** The card that waits for a yes. */
  proposed = $state.raw<Piece | null>(null);

  toggle(): void {
    this.proposed = null;
    this.isChoosing = !this.isChoosing;
    voice.objection = null;
    voice.announce(this.isChoosing ? 'Choose the card to discard.' : 'Not discarding.');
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
