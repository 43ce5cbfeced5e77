import type { WebContents } from 'electron';
import { GAME_IDS } from '../../shared/games/index.ts';
import { NO_SCREEN, type RequestType } from '../../shared/ipc.ts';
import type { Answer } from '../../shared/table.ts';

import { careerIn, unlockedBy, withRecaps } from '../progress/career.ts';
import { giveNames } from './names.ts';
import { refuse } from '../play/refusals.ts';
import type { Handlers } from './gateway.ts';
import type { Parlour } from './parlour.ts';
import { RecordFiles } from './record-files.ts';

const STATISTICS_REQUESTS: readonly RequestType[] = [
  'hello',
  'command',
  'dismiss',
  'statistics',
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
  const { host, record, store, mainWindow, statisticsWindow } = parlour;
  const files = new RecordFiles(parlour);

  function relay(refusal: Answer): void {
    if (refusal) mainWindow.send({ type: 'refusal', refusal });
  }

  return {
    hello(_nothing, sender) {
      const isMain = mainWindow.owns(sender);
      (isMain ? mainWindow : statisticsWindow).greet();
      const { state } = store;
      if (!isMain) return { ...state, ...NO_SCREEN };
      // To a page that has just loaded, no move is news.
      return { ...state, table: state.table && { ...state.table, cause: 'opened', fresh: [] } };
    },
    command: (command) => parlour.issue(command),
    settings: (changes) => host.changeSettings(changes),
    names: (namings) => giveNames(namings, record, host.settings),
    dismiss: (id) => store.dismiss(id),
    home: () => host.goHome(),
    lobby: () => host.lobby.tiles(),
    resume: (game) => host.resume(game),
    'set-up'(game) {
      parlour.show();
      mainWindow.send({ type: 'set-up', game });
    },
    'in-the-way': (newGame) => host.lobby.inTheWayOf(newGame),
    deal({ newGame, abandon }) {
      const inTheWay = host.lobby.inTheWayOf(newGame);
      if (inTheWay && inTheWay.id !== abandon) return { refusal: null, inTheWay };
      return { refusal: host.deal(newGame), inTheWay: null };
    },

    act: (request) => host.act(request),
    showing: ({ id, isBusy }) => host.table?.waitForBoard(id, isBusy),
    endless(id) {
      parlour.show();
      relay(host.startEndless(id));
    },
    preview: (move) => host.preview(move),
    score: (game) => host.score(game),
    'reset-score': (game) => record.resetHighScore(game, Date.now()),

    'record-change': (id) => record.ifKnown(() => record.changeBy(id, Date.now())),
    career: (game) => record.ifKnown(() => careerIn(record, game)),
    unlocks: (id) => record.ifKnown(() => unlockedBy(record, id)) ?? [],
    accuracy: (id) => record.analysisOf(id)?.accuracy ?? null,
    review(id) {
      parlour.show();
      relay(host.openReview(id));
    },
    'review-position': (position) => host.review?.goTo(position),
    'review-analyse': (on) => (on ? host.review?.analyse() : host.review?.cancelAnalysis()),
    'review-moves': ({ id, from }) => host.review?.movesFrom(id, from) ?? [],
    'review-lesson': (position) => host.openLesson(position),
    'review-try': () => host.tryFromReview(),
    'review-return': () => host.returnToReview(),
    'trial-give-up': (id) => host.trial?.giveUp(id),
    puzzle: ({ game, kind }) => host.puzzles.open(game, kind),
    'puzzle-standings': () =>
      record.ifKnown(() => GAME_IDS.map((game) => host.puzzles.standing(game))),
    'expert-result'(id) {
      const inPlay = host.table?.inPlay;
      return inPlay?.header.id === id ? host.expertResults.resultFor(inPlay) : null;
    },
    'deal-again'(id) {
      parlour.show();
      const newGame = host.requestFor(id);
      if (newGame) mainWindow.send({ type: 'deal', newGame });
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
