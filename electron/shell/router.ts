import type { Screen } from '../../shared/screen.ts';
import type { Answer } from '../../shared/table.ts';
import type { ScreenOwner, WayBack } from '../play/services.ts';

/** Gives the main window to one owner at a time. */
export class Router {
  owner: ScreenOwner | null = null;
  private back: WayBack | undefined;
  private readonly publish: (screen: Screen) => void;

  constructor(publish: (screen: Screen) => void) {
    this.publish = publish;
  }

  go(owner: ScreenOwner, back?: WayBack): void {
    this.leave();
    this.owner = owner;
    this.back = back;
    owner.enter((content) => {
      if (owner === this.owner) this.publish({ ...content, back: back?.to ?? null });
    });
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
