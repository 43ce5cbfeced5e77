import type { ExerciseSnapshot } from './exercise.ts';
import type { ReviewSnapshot } from './review.ts';
import type { Snapshot } from './table.ts';

/** What fills the main window. */
export type Content = { kind: 'home' } | Snapshot | ReviewSnapshot | ExerciseSnapshot;

/** What a screen leads back to. Home has a button of its own. */
export type Back = 'review' | 'game' | 'exercise';

export type Screen = Content & { back: Back | null };

export const HOME: Screen = { kind: 'home', back: null };

/** The game on screen, however it is shown. */
export const gameOn = (screen: Screen) => (screen.kind === 'home' ? null : screen);

export const tableOn = (screen: Screen): Snapshot | null =>
  screen.kind === 'table' ? screen : null;
