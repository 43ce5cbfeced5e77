import type { Component } from 'svelte';
import type { Reaction } from '../../shared/characters.ts';
import type { GameInfo, GameTypes } from '../../shared/contract.ts';
import type { AnyGame } from '../../shared/games/index.ts';
import type { Phase, Snapshot } from '../../shared/table.ts';
import type { Phrase } from '../../shared/words/messages.ts';
import type { Sound } from '../app/sound.ts';

export interface BoardProps<T extends GameTypes> {
  /** Drawn from the side of the seat that it names. */
  view: T['view'];
  phase: Phase | 'review';
  /** The player's legal moves; none out of turn or in a review. */
  legalMoves: readonly string[];
  /** What has just happened to bring this view about. Empty after a deal, an undo or a resume. */
  fresh: readonly T['event'][];
  /** The move that the coach recommends, while it does. */
  hinted: string | null;
  /** The cards that its reason names. */
  named: readonly string[];
  /** Bindable. The chosen places in the hand, which the move box shares. */
  selection?: number[];
  /**
   * Bindable. True while `fresh` plays out: the log, the status, Demo and the end of the game wait
   * for it. The board must then let any click or key skip it.
   */
  busy?: boolean;
}

/** The one place where a game's codes become words: for the log, messages and screen readers. */
export interface Words<T extends GameTypes> {
  /** Whose turn it is and what to do, in a line. */
  status(table: Snapshot<T>): string;
  /** The label of the button that goes on while the table waits. Null if the board has its own. */
  proceed(table: Snapshot<T>): string | null;
  /** A line of the log. A line break sets details under it; null leaves the event out. */
  event(event: T['event'], view: T['view']): string | null;
  refusal(refusal: T['refusal']): string;
  /** A move's short name, in the position where it could be made. */
  move(move: string, view: T['view']): string;
  /** This, `cardsNamed` and `chances` are for a game with a coach of its own. */
  reason?(reason: T['reason'], view: T['view']): string;
  cardsNamed?(reason: T['reason']): string[];
  /** The headline of a game that was played to its end. */
  ending(view: T['view']): string;
  readOut: Record<'hand' | 'table' | 'score', (view: T['view']) => string>;
  /** What the coach's percentages are the chance of, and against whom. */
  chances?(reason: T['reason']): string;
}

export interface Tip<T extends GameTypes> {
  id: string;
  text: Phrase;
  when(table: Snapshot<T>): boolean;
}

/** What the home screen and New Game show of a game, without loading its screen. */
export interface GameTile<T extends GameTypes = AnyGame> {
  info: GameInfo<T['options']>;
  loadScreen(): Promise<{ gameScreen: GameScreen<T> }>;
  /** The CSS background of the table and of the home tile. */
  backdrop: string;
  TileArt?: Component;
  /** The game's part of the New Game dialog. `onlock` hears why its choice cannot be dealt. */
  Options?: Component<{ options: T['options']; onlock: (reason: string | null) => void }>;
  /** The table's size and house rules, for a custom table. New Game draws the seats under them. */
  custom?: { Options: Component<{ options: T['options'] }>; defaultOptions: T['options'] };
  /** Loads what the Collection shows of the game's career. */
  loadCollection?(): Promise<{ default: Component<{ career: T['career'] }> }>;
}

/** All that the common screens need to show one game. */
export interface GameScreen<T extends GameTypes = AnyGame> {
  /** The dark colour of the log, the coach's notes and the ending. */
  tint: string;
  /** Whether the log is folded until the player opens it. */
  foldsLog?: boolean;
  Board: Component<BoardProps<T>>;
  /** What the end of a game shows under its headline. */
  Summary?: Component<{ view: T['view'] }>;
  /** What lies beside the board while play has stopped, such as a hand's score. */
  interlude?: {
    isDue(view: T['view']): boolean;
    Panel: Component<{ view: T['view']; legalMoves: readonly string[] }>;
  };
  /** What View Score shows, for a game that keeps a high score. */
  ScoreSheet?: Component<{ view: T['view'] }>;
  /** Draws a card named in the rules page. */
  Illustration?: Component<{ card: string }>;
  /** A selection lasts while this stays the same. Without it, any move clears the selection. */
  handKey?(view: T['view']): string;
  /** Whether Enter leaves something behind here, such as a shop. An extra Enter is then ignored. */
  isParting?(view: T['view']): boolean;
  /** Names a place that must be seen, such as a shop. A run of Enters stops on arriving there. */
  stopover?(view: T['view']): string | null;
  /** Whether the first Enter there, however late, should only ask if it is meant. */
  deservesLook?(view: T['view']): boolean;
  /** What Play again deals after a game with these options, if not the same. */
  nextOptions?(options: T['options']): Promise<T['options']>;
  /** What each seat is called, in a game whose typed moves can name one. */
  seatNames?(view: T['view']): string[];
  words: Words<T>;
  tips?: readonly Tip<T>[];
  /** Who might react to an event, the likeliest first. It is told nothing that is hidden. */
  reactions?(event: T['event'], seats: number): Reaction[];
  /** How an event sounds, and the words of its celebration if it earns one. */
  feel?(event: T['event'], view: T['view']): { sound?: Sound; cheer?: string };
}
