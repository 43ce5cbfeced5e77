import type { AppState } from '../../shared/ipc.ts';
import { gameOn } from '../../shared/screen.ts';
import { loadGameScreen } from '../games/index.ts';

/** The components of `later.ts`, once they have been loaded. */
export const later = new (class {
  parts = $state.raw<typeof import('./later.ts')>();

  load = async (): Promise<void> => {
    this.parts = await import('./later.ts');
  };
})();

/** Loads whatever is still missing to draw this state. */
export async function prepareFor({ screen }: Partial<AppState>): Promise<void> {
  const shown = screen && gameOn(screen);
  if (shown) await Promise.all([later.parts ?? later.load(), loadGameScreen(shown.game)]);
}
