import { cardLabel, cardName, DECK } from '../../shared/cards.ts';
import type { Refusal } from '../../shared/table.ts';
import { playSound } from './sound.ts';

const NAMES = new Map(DECK.map((card) => [cardLabel(card), cardName(card)]));
const KEPT_ANNOUNCEMENTS = 4;

interface Utterance {
  id: number;
  text: string;
}

/** Screen readers stumble over "9♠". */
export function spoken(text: string): string {
  return text.replace(/(?:10|[2-9AJQK])[♣♦♥♠]/g, (label) => NAMES.get(label) ?? label);
}

/** What the app says to the player in passing. */
class Voice {
  /** Why the last thing typed or clicked came to nothing. */
  objection = $state.raw<{ id: number; why: string | Refusal } | null>(null);
  /** For screen readers only. */
  announcements = $state.raw<Utterance[]>([]);
  /** The words across a celebration, while there is one. */
  cheer = $state.raw<Utterance | null>(null);
  private count = 0;
  private heard: Utterance[] = [];

  object(why: string | Refusal): void {
    // A held key would otherwise buzz and flicker.
    if (JSON.stringify(this.objection?.why) !== JSON.stringify(why)) void playSound('refuse');
    this.objection = { id: ++this.count, why };
  }

  /** Shows the refusal in a reply, if there is one. */
  refuse(refusal: Refusal | null | undefined): void {
    if (refusal) this.object(refusal);
  }

  announce(text: string): void {
    this.heard = [...this.heard, { id: ++this.count, text: spoken(text) }];
    this.heard = this.heard.slice(-KEPT_ANNOUNCEMENTS);
    this.announcements = this.heard;
  }

  celebrate(text = ''): void {
    this.cheer = { id: ++this.count, text };
  }
}

export const voice = new Voice();
