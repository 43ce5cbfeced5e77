import { askBackup, listBackups } from './backups.ts';
import { countEnded } from '../statistics/results.ts';
import { savesNoted } from '../store/saves.ts';

const FIRST_CHECK_MS = 2000;
/** Long enough for the ending to reach the screen first. */
const AFTER_GAME_MS = 100;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A backup is due when it would grow by this share: every game at first, and rarely once slow. */
const GROWTH = 1 / 500;

interface Watched {
  endedGames(): number;
  backUp(): void;
}

/**
 * Makes sure that an app which is only ever killed, or never closed, still leaves backups: by the games
 * played, and by the day. Start it before the record is opened.
 */
export function watchBackups(folder: string, record: Watched) {
  // A clean quit removes the note and leaves a complete backup, so the day counts from now.
  const completeAt = savesNoted(folder) > 0 ? 0 : Date.now();

  function isDue(): boolean {
    const [newest] = listBackups(folder);
    const backedUp = newest ? askBackup(newest, countEnded) : null;
    if (!newest || backedUp === null) return true;
    const isOld = Math.abs(Date.now() - Math.max(newest.time, completeAt)) > DAY_MS;
    return isOld || record.endedGames() - backedUp >= Math.max(1, backedUp * GROWTH);
  }

  function check(): void {
    if (isDue()) record.backUp();
  }

  const timers = [setTimeout(check, FIRST_CHECK_MS).unref(), setInterval(check, HOUR_MS).unref()];
  let afterGame: NodeJS.Timeout | undefined;
  return {
    gameEnded(): void {
      afterGame ??= setTimeout(() => {
        afterGame = undefined;
        check();
      }, AFTER_GAME_MS).unref();
    },
    stop: () => [...timers, afterGame].forEach(clearTimeout),
  };
}
