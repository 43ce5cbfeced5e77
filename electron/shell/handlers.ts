import type { WebContents } from 'electron';
import type { Command } from '../../shared/commands.ts';
import { infoOf, type GameId } from '../../shared/games/index.ts';
import type { RequestType } from '../../shared/ipc.ts';
import { HOME } from '../../shared/screen.ts';
import { requestLike, type Answer } from '../../shared/table.ts';

import { learningIn } from '../learn/habits.ts';
import { openLesson } from '../learn/lessons.ts';
import { calendarIn } from '../progress/calendar.ts';
import { careerIn, unlockedBy, withRecaps, NO_UNLOCKS } from '../progress/career.ts';
import { ladderIn } from '../progress/ladder.ts';
import { medalsIn } from '../progress/medals.ts';
import { copyCode } from './copy-code.ts';
import { giveNames } from './names.ts';
import { refuse } from '../play/refusals.ts';
import { tileStatuses } from '../progress/tiles.ts';
import { ExerciseRunner } from '../learn/exercises/runner.ts';
import type { Handlers } from './gateway.ts';
import type { Parlour } from './parlour.ts';
import { RecordFiles } from './record-files.ts';

const STATISTICS_REQUESTS: readonly RequestType[] = [
  'hello',
  'command',
  'dismiss',
  'statistics',
  'learning',
  'idea',
  'practise',
  'history',
  'export-history',
  'clear-record',
  'back-up',
  'show-backups',
  'restore',
  'answer-restore',
  'review',
  'endless',
  'deal-again',
  'set-up',
];

export function mayAsk(parlour: Parlour, sender: WebContents, type: RequestType): boolean {
  if (parlour.statisticsWindow.owns(sender)) return STATISTICS_REQUESTS.includes(type);
  return parlour.mainWindow.owns(sender);
}

/** What each request does. */
export function handlersFor(parlour: Parlour): Handlers {
  const { core, record, store, mainWindow, statisticsWindow } = parlour;
  const { router, tables, reviews, puzzles, ideas } = core;
  const exercise = () => (router.owner instanceof ExerciseRunner ? router.owner : null);
  const files = new RecordFiles(parlour);

  function relay(refusal: Answer): void {
    if (refusal) mainWindow.send({ type: 'refusal', refusal });
  }

  function goHomeTo(command: Command): Answer {
    core.goHome();
    mainWindow.send({ type: 'command', command });
    return null;
  }

  /** From a guided game to the ladder, or else to New Game. */
  function leadOn(game: GameId): Answer {
    core.settings.change({ lastGame: game });
    return goHomeTo(infoOf(game).ladder ? 'ladder' : 'new-game');
  }

  return {
    hello(_nothing, sender) {
      const isMain = mainWindow.owns(sender);
      (isMain ? mainWindow : statisticsWindow).greet();
      const { state } = store;
      if (!isMain) return { ...state, screen: HOME };
      if (state.screen.kind !== 'table') return state;
      // A page that has just loaded must not animate or announce the last move.
      return { ...state, screen: { ...state.screen, cause: 'opened', fresh: [] } };
    },
    command: (command) => parlour.issue(command),
    settings: (changes) => core.changeSettings(changes),
    names: (namings) => giveNames(namings, record, core.settings),
    dismiss: (id) => store.dismiss(id),
    home: () => core.goHome(),
    back: () => router.goBack(),
    tiles: () => tileStatuses(record, tables.saved),
    resume: (game) => tables.resume(tables.saved.toContinue(game)),
    'set-up'(game) {
      parlour.show();
      mainWindow.send({ type: 'set-up', game });
    },
    'in-the-way': (newGame) => tables.inTheWayOf(newGame),
    deal({ newGame, abandon }) {
      const inTheWay = tables.inTheWayOf(newGame);
      if (inTheWay && inTheWay.id !== abandon) return { refusal: null, inTheWay };
      return { refusal: tables.deal(newGame), inTheWay: null };
    },

    act: (request) => router.owner?.act?.(request) ?? { refusal: refuse('no-game') },
    showing: ({ id, isBusy }) => tables.current?.waitForBoard(id, isBusy),
    endless(id) {
      parlour.show();
      relay(tables.startEndless(id));
    },
    preview: (move) => router.owner?.preview?.(move) ?? null,
    score: (game) => tables.score(game),
    'reset-score': (game) => record.resetHighScore(game, Date.now()),

    'record-change': (id) => record.ifKnown(() => record.changeBy(id, Date.now())),
    career: ({ game, without }) => record.ifKnown(() => careerIn(record, game, without)),
    unlocks: (id) => record.ifKnown(() => unlockedBy(record, id)) ?? NO_UNLOCKS,
    accuracy: (id) => record.currentAnalysis(id)?.accuracy ?? null,
    review(id) {
      parlour.show();
      relay(reviews.open(id));
    },
    'review-position': (position) => reviews.current?.goTo(position),
    'review-analyse': (on) => (on ? reviews.current?.analyse() : reviews.current?.cancelAnalysis()),
    'review-moves': ({ id, from }) => reviews.current?.movesFrom(id, from) ?? [],
    'review-mistakes': (position) => reviews.findBetterMoves(position),
    'review-try': () => reviews.tryFromHere(),
    'exercise-give-up': (id) => exercise()?.giveUp(id),
    'exercise-next': (id) => exercise()?.next(id) ?? null,
    puzzle: ({ game, kind }) => puzzles.open(game, kind),
    'puzzle-standings': () => record.ifKnown(() => puzzles.standings()),
    async idea({ game, idea }) {
      parlour.show();
      relay(await ideas.openPage(game, idea));
    },
    async practise({ game, idea }) {
      parlour.show();
      relay(await ideas.practise(game, idea));
    },
    learning: (game) => record.ifKnown(() => learningIn(record, game)),
    'expert-result': (deal) => core.expertResults.resultFor(deal, tables.current?.inPlay),
    calendar: () => record.ifKnown(() => calendarIn(record)),
    tasks: (day) => record.ifKnown(() => core.today.tasksOn(day)),
    'daily-mistakes': () => core.today.poseMistakes(() => goHomeTo('today')),
    ladder: (game) => record.ifKnown(() => ladderIn(record, game)),
    medals: () => record.ifKnown(() => medalsIn(record)),
    lesson: (lesson) => openLesson(core.services, lesson, () => leadOn(lesson.game)),
    'copy-code': () => copyCode(parlour),
    'deal-again'(id) {
      parlour.show();
      const stored = record.find(id);
      if (stored) mainWindow.send({ type: 'deal', newGame: requestLike(stored) });
      else relay(refuse('unreadable-game'));
    },

    'open-statistics': () => statisticsWindow.show(),
    statistics: (filter) => record.ifKnown(() => record.statistics(filter, Date.now())),
    history: ({ filter, page }) =>
      record.ifKnown(() => withRecaps(record, record.history(filter, Date.now(), page))),
    'export-history': (filter) => files.exportHistory(filter),
    'clear-record': () => files.clear(),
    'back-up': () => files.backUp(),
    'show-backups': () => files.showBackups(),
    restore: () => files.offerRestore(),
    'answer-restore': ({ id, way }) => files.answerRestore(id, way),
  };
}
