import { isEarned, medalKey, type MedalProgress } from '../../shared/medals.ts';
import { app, changeSettings } from '../app/connection.svelte.ts';

/** The earned medals that the player has not been shown before. They count as shown from now on. */
export function takeNewMedals(medals: readonly MedalProgress[]): MedalProgress[] {
  const earned = medals.filter(isEarned);
  const fresh = earned.filter((medal) => !app.settings.seenMedals.includes(medalKey(medal)));
  if (fresh.length > 0) changeSettings({ seenMedals: earned.map(medalKey) });
  return fresh;
}
