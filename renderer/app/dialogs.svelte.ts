import type { GameId } from '../../shared/games/index.ts';
import type { Order } from '../../shared/table.ts';

type OpenDialog =
  | { name: 'new-game'; game: GameId; cheats: boolean }
  | { name: 'abandon'; order: Order }
  | { name: 'view-score' | 'reset-score' | 'concede' | 'demo' }
  | { name: 'settings' | 'instructions' | 'shortcuts' | 'about' };

/** One dialog is open at a time. */
export const dialogs = new (class {
  current = $state.raw<OpenDialog | null>(null);

  open(dialog: OpenDialog): void {
    this.current = dialog;
  }

  close = (): void => {
    this.current = null;
  };
})();
