import type { Command } from '../../shared/commands.ts';
import type { GameId, AnyGame } from '../../shared/games/index.ts';
import type { RestoreOffer } from '../../shared/restore.ts';
import type { InTheWay, NewGameRequest } from '../../shared/table.ts';

type OpenDialog =
  | { name: 'new-game'; game: GameId; cheats: boolean; options?: AnyGame['options'] }
  | { name: 'abandon'; newGame: NewGameRequest; inTheWay: InTheWay; onyes: () => void }
  /** A command's question about the game with this id. */
  | { name: 'question'; command: Command; id: string }
  | { name: 'restore'; offer: RestoreOffer }
  | { name: 'view-score' | 'reset-score' }
  | { name: 'ladder'; game: GameId }
  | { name: 'today' | 'medals' | 'lessons' | 'puzzles' | 'collection' | 'names' }
  | { name: 'settings' | 'instructions' | 'shortcuts' | 'typing-help' | 'about' };

/** One of these dialogs is open at a time. */
export const dialogs = new (class {
  current = $state.raw<OpenDialog | null>(null);

  open(dialog: OpenDialog): void {
    this.current = dialog;
  }

  close = (): void => {
    this.current = null;
  };

  /** A question belongs to its game, and goes when that game does. */
  closeQuestion(): void {
    if (this.current?.name === 'question' || this.current?.name === 'abandon') this.close();
  }
})();

/** A game's own dialogs count too. */
export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
