import type { Action, ActReply, ActRequest } from '../../shared/actions.ts';
import { CHARACTERS } from '../../shared/characters.ts';
import { obstacleTo } from '../../shared/commands.ts';
import { outOfTurn } from '../../shared/obstacles.ts';
import { personIn, withStandIn, type Seats } from '../../shared/seats.ts';
import { paceOf, type Settings } from '../../shared/settings.ts';
import type { Answer, Cause, Phase, Snapshot } from '../../shared/table.ts';
import type { BotWorker } from './bot-worker.ts';
import type { GameInPlay } from './game-in-play.ts';
import { pauseBeforeMove, pauseBeforeThought, phaseOf } from './pace.ts';
import { refuse, refuseIf } from './refusals.ts';
import type { SavedGames } from './saved-games.ts';
import { ScheduledMove } from './scheduled-move.ts';
import { snapshotOf } from './snapshot.ts';
import { readTableWords } from './typing.ts';

type Change = Pick<Snapshot, 'revision' | 'cause' | 'fresh'>;

interface TableServices {
  bots: BotWorker;
  saved: SavedGames;
  settings(): Settings;
  show(snapshot: Snapshot): void;
  report(error: unknown): void;
}

/** Shared by all tables, so that a game that is left and taken up again repeats no revision. */
let lastRevision = 0;

/** Runs the game on screen: whose move it is, the pace, undo, hints and the demo. */
export class Table {
  readonly inPlay: GameInPlay;
  private readonly services: TableServices;
  private change: Change = { revision: ++lastRevision, cause: 'opened', fresh: [] };
  private scheduled: ScheduledMove | null = null;
  /** Whether the board is still playing out the last move. */
  private isBoardBusy = false;
  private hint: Snapshot['hint'] = null;
  /** Who plays each seat now, which in a demo is not who sits there. */
  private players: Seats;
  private shown: Snapshot;

  constructor(inPlay: GameInPlay, services: TableServices) {
    this.inPlay = inPlay;
    this.services = services;
    this.players = inPlay.header.seats;
    this.shown = this.snapshot;
  }

  /** Shows the position, and sets going whatever move comes next without the player. */
  run(): void {
    this.stop();
    const { toAct } = this.inPlay;
    if (toAct !== null && this.phase !== 'deciding') this.scheduleMove(toAct);
    this.show();
  }

  stop(): void {
    this.scheduled?.cancel();
    this.scheduled = null;
    this.services.bots.cancel();
    if (this.hint === 'thinking') this.hint = null;
  }

  /** No move comes by itself while the board plays out the one before. */
  waitForBoard(id: string, isBusy: boolean): void {
    if (id !== this.inPlay.header.id || isBusy === this.isBoardBusy) return;
    this.isBoardBusy = isBusy;
    this.scheduled?.hold(isBusy);
  }

  /** The player's one way to change the game. A request that comes twice, or late, does nothing. */
  act({ id, revision, action }: ActRequest): ActReply {
    // These two hold for the whole game, in which a computer may have moved meanwhile.
    const isTimeless = action.type === 'concede' || action.type === 'demo';
    const isAimedHere = isTimeless || revision === this.change.revision;
    if (id !== this.inPlay.header.id || !isAimedHere) return { refusal: refuse('moved-on') };
    return this.perform(action);
  }

  private perform(action: Action): ActReply {
    switch (action.type) {
      case 'move':
        return { refusal: refuseIf(outOfTurn(this.shown)) ?? this.make(action.move) };
      case 'text': {
        const hasChosenCards = this.phase === 'deciding' && action.selection.length > 0;
        const meaning = readTableWords(action.text, hasChosenCards);
        if (!meaning) return this.read(action.text, action.selection);
        return 'by' in meaning ? { refusal: meaning } : this.perform(meaning);
      }
      case 'continue':
        // To the rules, Enter on the player's turn is empty text.
        return this.phase === 'deciding'
          ? this.read('', action.selection)
          : { refusal: this.releaseMove() };
      default: {
        const refusal = refuseIf(obstacleTo(action.type, this.shown));
        if (!refusal) this.obey(action);
        return { refusal };
      }
    }
  }

  private obey(command: Exclude<Action, { type: 'move' | 'text' | 'continue' }>): void {
    switch (command.type) {
      case 'undo':
        return this.undo();
      case 'redo':
        return this.redo();
      case 'random':
        return this.playAtRandom();
      case 'hint':
        return this.askHint();
      case 'demo':
        return this.setDemo(command.on);
      case 'concede':
        return this.concede();
    }
  }

  private read(text: string, selection: readonly number[]): ActReply {
    const refusal = refuseIf(outOfTurn(this.shown));
    if (refusal) return { refusal };

    const reading = this.inPlay.rules.readMove(this.inPlay.ownView, text, selection);
    if (reading.kind === 'move') return { refusal: this.make(reading.move) };
    if (reading.kind === 'selection') return { refusal: null, selection: reading.selection };
    return { refusal: { by: 'rules', refusal: reading.refusal } };
  }

  private releaseMove(): Answer {
    if (!this.scheduled) return refuse('game-over');
    if (this.scheduled.isReleased) return refuse('thinking');
    this.scheduled.release();
    return null;
  }

  private playAtRandom(): void {
    const { rules, state, timeline } = this.inPlay;
    const routine = rules.routineMove(state);
    if (routine !== null) {
      this.make(routine);
      // A last draw can end the hand, and its score sheet must be seen.
      if (timeline.isAtBreak || this.phase !== 'deciding') return;
    }

    // The revision makes it pick afresh after an undo.
    const seed = this.inPlay.seedFor(`random ${this.change.revision}`);
    this.make(rules.randomMove(this.inPlay.ownView, seed));
  }

  private undo(): void {
    this.inPlay.timeline.undo();
    this.inPlay.mark('undo');
    this.commit('undo');
  }

  private redo(): void {
    const { timeline } = this.inPlay;
    const position = timeline.steps.length;
    timeline.redo();
    this.commit('redo', timeline.eventsSince(position));
  }

  private askHint(): void {
    // Asking again brings back a hint that was folded away.
    if (this.hint !== null) return this.show();

    const { inPlay, services } = this;
    inPlay.mark('hints');
    services.saved.save(inPlay);
    this.showHint('thinking');

    const { game } = inPlay.header;
    const job = { game, view: inPlay.ownView, seed: inPlay.seedFor('advice') };
    services.bots.advise(job).then(
      (advice) => this.showHint(advice),
      (error: unknown) => {
        this.showHint(null);
        services.report(error);
      },
    );
  }

  private setDemo(on: boolean): void {
    if (on === this.demo) return;
    const { seats } = this.inPlay.header;
    this.players = on ? withStandIn(seats) : seats;
    this.services.saved.handToDemo(this.inPlay);
    this.commit('demo');
  }

  private concede(): void {
    this.inPlay.mark('conceded');
    this.inPlay.end('lost');
    this.commit('conceded');
  }

  private get demo(): boolean {
    return personIn(this.players) !== personIn(this.inPlay.header.seats);
  }

  private get phase(): Phase {
    const pace = paceOf(this.inPlay.header.game, this.services.settings());
    return phaseOf(this.inPlay, pace, this.demo);
  }

  private get snapshot(): Snapshot {
    const { change, phase, demo, hint } = this;
    return snapshotOf(this.inPlay, { ...change, phase, demo, hint });
  }

  private make(move: string): Answer {
    const { inPlay } = this;
    const pointsBefore = inPlay.points;
    const position = inPlay.timeline.steps.length;
    const refusal = inPlay.timeline.play(move);
    if (refusal) return { by: 'rules', refusal };

    if (inPlay.toAct === null) {
      inPlay.end(inPlay.won ? 'won' : 'lost');
      this.players = inPlay.header.seats;
    }
    this.commit('move', inPlay.timeline.eventsSince(position), inPlay.points - pointsBefore);
    return null;
  }

  /** Every change of position passes here: first into the record, then onto the screen. */
  private commit(cause: Cause, fresh: Change['fresh'] = [], newPoints = 0): void {
    this.services.saved.save(this.inPlay, newPoints);
    this.change = { revision: ++lastRevision, cause, fresh };
    this.hint = null;
    this.run();
  }

  private scheduleMove(seat: number): void {
    const { inPlay, services } = this;
    const waits = this.phase === 'waiting';
    const { speed } = services.settings();
    const pause = waits ? null : pauseBeforeMove(inPlay, speed);
    const scheduled = new ScheduledMove(pause, (move) => this.make(move));
    if (this.isBoardBusy) scheduled.hold(true);
    this.scheduled = scheduled;

    const routine = inPlay.rules.routineMove(inPlay.state);
    if (routine !== null) {
      scheduled.provide(routine);
      return;
    }

    // The computer thinks during the pause, so that its move is ready when the player is.
    const player = this.players[seat];
    if (player?.kind !== 'computer') return;
    const { game } = inPlay.header;
    const view = inPlay.viewOf(seat);
    const seed = inPlay.seedFor('move');

    const style = player.character && CHARACTERS[player.character].style;
    const find = () =>
      services.bots
        .chooseMove({ game, view, seed, level: player.level, style })
        .catch((error: unknown) => {
          services.report(error);
          return inPlay.rules.randomMove(view, seed);
        });
    scheduled.seek(find, pauseBeforeThought(speed));
  }

  private showHint(hint: Snapshot['hint']): void {
    this.hint = hint;
    this.show();
  }

  private show(): void {
    this.shown = this.snapshot;
    this.services.show(this.shown);
  }
}
