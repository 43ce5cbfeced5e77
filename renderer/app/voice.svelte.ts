import { spoken } from '../words/cards.ts';
import { isDialogOpen } from './dialogs.svelte.ts';

const KEPT_ANNOUNCEMENTS = 4;
/** What is said within this time goes out as one, so that a screen reader keeps its order. */
const GATHER_MS = 120;

interface Utterance {
  id: number;
  text: string;
}

/** Announcements for screen readers, and celebrations. */
class Voice {
  /** For screen readers only. Behind a dialog nothing is heard, so a dialog speaks for itself. */
  announcements = $state.raw<(Utterance & { inDialog: boolean })[]>([]);
  /** The words across a celebration, while there is one. */
  cheer = $state.raw<Utterance | null>(null);
  private count = 0;
  private gathered: string[] = [];

  announce(text: string): void {
    if (this.gathered.length === 0) setTimeout(() => this.speak(), GATHER_MS);
    this.gathered.push(spoken(text));
  }

  /** All that lies behind a dialog is new to a screen reader when it closes, and read again. */
  forget(): void {
    this.announcements = [];
  }

  /** Forgets what has yet to be said too. */
  hush(): void {
    this.forget();
    this.gathered.fill('');
  }

  celebrate(text = ''): void {
    this.cheer = { id: ++this.count, text };
  }

  private speak(): void {
    const text = this.gathered.splice(0).join(' ').trim();
    const announcement = { id: ++this.count, text, inDialog: isDialogOpen() };
    this.announcements = [...this.announcements, announcement].slice(-KEPT_ANNOUNCEMENTS);
  }
}

export const voice = new Voice();
