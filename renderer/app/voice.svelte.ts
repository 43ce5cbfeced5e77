import { spoken } from '../words/cards.ts';

const KEPT_ANNOUNCEMENTS = 4;

interface Utterance {
  id: number;
  text: string;
}

/** What the app says to the player in passing. */
class Voice {
  /** For screen readers only. */
  announcements = $state.raw<Utterance[]>([]);
  /** The words across a celebration, while there is one. */
  cheer = $state.raw<Utterance | null>(null);
  private count = 0;
  private heard: Utterance[] = [];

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
