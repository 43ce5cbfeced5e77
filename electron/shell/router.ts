import type { Back, Screen } from '../../shared/screen.ts';
import type { Answer } from '../../shared/table.ts';
import type { ScreenOwner, WayBack } from '../play/services.ts';

const BACK_TO: Partial<Record<Screen['kind'], Back>> = {
  table: 'game',
  review: 'review',
  exercise: 'exercise',
};

/** Gives the main window to one owner at a time. */
export class Router {
  owner: ScreenOwner | null = null;
  private back: WayBack | undefined;
  private kind: Screen['kind'] = 'home';
  private readonly publish: (screen: Screen) => void;

  constructor(publish: (screen: Screen) => void) {
    this.publish = publish;
  }

  go(owner: ScreenOwner, back?: WayBack): void {
    this.leave();
    this.owner = owner;
    this.back = back;
    owner.enter((content) => {
      if (owner !== this.owner) return;
      this.kind = content.kind;
      this.publish({ ...content, back: back?.to ?? null });
    });
  }

  wayBackHere(): WayBack {
    const { owner, back } = this;
    const go = () => {
      if (owner) this.go(owner, back);
      return null;
    };
    return { to: BACK_TO[this.kind] ?? null, go };
  }

  goBack(): Answer {
    return this.back?.go() ?? null;
  }

  leave(): void {
    this.owner?.leave();
    this.owner = null;
    this.back = undefined;
  }
}
