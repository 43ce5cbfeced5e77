import { randomUUID } from 'node:crypto';
import { GAME_IDS, type GameId } from '../../shared/games/index.ts';
import { localDay, type Flag } from '../../shared/record.ts';
import { hasGuests, isShared } from '../../shared/seats.ts';
import type { NewGameRequest } from '../../shared/table.ts';
import { rulesOf } from '../games/index.ts';
import type { ParlourRecord, StoredGame } from '../record/index.ts';
import { slotOf, type Slot } from '../record/store/games.ts';
import { GameInPlay } from './game-in-play.ts';
import { readHandover, savedHandover } from './handover.ts';
import { newGameFor } from './new-game.ts';
import { resumeGame } from './resume.ts';
import { Timeline } from './timeline.ts';

/** The id of the game that ended last, until the player leaves its table. */
const UNSEEN_ENDING = 'unseenEnding';

/** The slot of the game that was on screen, which the next launch opens on. */
const SEATED_AT = 'seatedAt';

const nameOf = ({ game, dailyDeal }: Slot) => (dailyDeal === null ? game : `${game} ${dailyDeal}`);

const handoverKey = ({ header }: GameInPlay) => `handover.${header.game}`;
const placeOf = ({ header, timeline }: GameInPlay) => ({
  id: header.id,
  position: timeline.steps.length,
});

/** Holds the game in progress in each slot, and keeps the record up to date with it. */
export class SavedGames {
  private readonly record: ParlourRecord;
  private readonly held = new Map<string, GameInPlay>();

  constructor(record: ParlourRecord) {
    this.record = record;
  }

  inProgress({ game, dailyDeal }: Slot): GameInPlay | null {
    const held = this.held.get(nameOf({ game, dailyDeal }));
    if (held && held.toAct !== null) return held;

    const stored = this.record.inProgress(game, dailyDeal);
    if (!stored) return null;
    const inPlay = this.resume(stored);
    if (inPlay) this.hold(inPlay);
    else this.record.setAside(stored.id);
    return inPlay;
  }

  /** What Continue opens: the game in the usual slot, or else a daily deal that was played last. */
  toContinue(game: GameId): GameInPlay | null {
    const usual = this.inProgress({ game, dailyDeal: null });
    return usual ?? this.inProgress({ game, dailyDeal: this.record.latestDaily(game) });
  }

  noteSeated(inPlay: GameInPlay | null): void {
    const slot = inPlay && nameOf(slotOf(inPlay.header));
    if ((this.record.setting(SEATED_AT) ?? null) !== slot) this.record.saveSetting(SEATED_AT, slot);
  }

  /** The game in progress at whose table the player last sat, unless they went home from it. */
  lastSeated(): GameInPlay | null {
    const [name, deal] = String(this.record.setting(SEATED_AT)).split(' ');
    const game = GAME_IDS.find((id) => id === name);
    if (!game) return null;
    return deal ? this.inProgress({ game, dailyDeal: Number(deal) }) : this.toContinue(game);
  }

  /** Deals a game in place of any in its slot, which the record keeps. Null if it cannot be. */
  deal(request: NewGameRequest): GameInPlay | null {
    const startedAt = Date.now();
    const dealt = newGameFor(request, startedAt);
    if (!dealt) return null;
    const { cheats, state, ...terms } = dealt;
    const { game, deal, seats, daily } = terms;
    const rules = rulesOf(game);
    const flags: Flag[] = cheats ? ['cheats'] : [];
    if (this.record.hasSeenDeal(game, deal)) flags.push('seen');
    if (hasGuests(seats)) flags.push('guests');
    if (daily !== null && daily < localDay(startedAt)) flags.push('late');

    const { rulesVersion } = rules;
    const header = {
      ...terms,
      id: randomUUID(),
      rulesVersion,
      flags,
      highScoreHands: [],
      startedAt,
    };
    const inPlay = new GameInPlay(header, new Timeline(rules, seats, state));
    const replaced = this.inProgress(slotOf(header));
    replaced?.leave();
    this.record.save([...(replaced ? [replaced.toStored()] : []), inPlay.toStored()]);
    this.hold(inPlay);
    return inPlay;
  }

  /** Goes on from a win. Null if it cannot, or has done so before. */
  startEndless(won: GameInPlay): GameInPlay | null {
    const inPlay = won.startEndless();
    if (!inPlay || this.record.lastPosition(inPlay.header.id)) return null;
    this.record.save([inPlay.toStored()]);
    this.hold(inPlay);
    return inPlay;
  }

  /** Commits the game, and with it any points newly won toward the high score. */
  save(inPlay: GameInPlay, newPoints = 0): void {
    if (inPlay.practice) return;
    const { header } = inPlay;
    if (newPoints > 0) {
      const time = this.record.handTime(header.game, Date.now());
      header.highScoreHands = [...header.highScoreHands, [time, newPoints]];
    }
    const handover = savedHandover(inPlay.handover, placeOf(inPlay));
    this.record.save([inPlay.toStored()], {
      ...(inPlay.toAct === null && { [UNSEEN_ENDING]: header.id }),
      ...(isShared(header.seats) && { [handoverKey(inPlay)]: handover }),
    });
  }

  /** A begun game is stored as abandoned first, or the demo could erase a loss. */
  handToDemo(inPlay: GameInPlay): void {
    // Endless counts for nothing, but what the player did in it belongs to their career.
    const isOwnEndless = inPlay.hasFlag('endless') && !inPlay.hasFlag('demo') && !inPlay.practice;
    if (inPlay.atStake || isOwnEndless) this.record.save([inPlay.leaveToDemo(), inPlay.toStored()]);
    else inPlay.addFlag('demo');
  }

  /** The game whose ending was on screen, or about to be, when the app was killed. */
  unseenEnding(): GameInPlay | null {
    const id = this.record.setting(UNSEEN_ENDING);
    const stored = typeof id === 'string' ? this.record.find(id) : null;
    return stored && this.resume(stored);
  }

  endingSeen(): void {
    this.record.saveSetting(UNSEEN_ENDING, null);
  }

  /** For when a restore has changed the record. */
  forget(): void {
    this.held.clear();
  }

  private hold(inPlay: GameInPlay): void {
    this.held.set(nameOf(slotOf(inPlay.header)), inPlay);
  }

  private resume(stored: StoredGame): GameInPlay | null {
    const inPlay = resumeGame(stored);
    if (inPlay && isShared(stored.seats)) {
      inPlay.handover = readHandover(this.record.setting(handoverKey(inPlay)), placeOf(inPlay));
    }
    return inPlay;
  }
}
