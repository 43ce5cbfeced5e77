import type { WebContents } from 'electron';
import type { RequestType } from '../../shared/ipc.ts';
import type { Order } from '../../shared/table.ts';
import { PLAYER } from '../games/contract.ts';
import { refuse } from '../table/refusals.ts';
import { obeyTyped } from '../table/typing.ts';
import { atTable, relay, runCommand } from './commands.ts';
import type { Handlers } from './gateway.ts';
import type { Parlour } from './parlour.ts';
import { clearRecord, exportHistory } from './record-files.ts';

const STATISTICS_REQUESTS: readonly RequestType[] = [
  'hello',
  'command',
  'dismiss',
  'statistics',
  'history',
  'export-history',
  'clear-record',
  'review',
  'deal-again',
  'set-up',
];

export function mayAsk(parlour: Parlour, sender: WebContents, type: RequestType): boolean {
  if (parlour.statisticsWindow.owns(sender)) return STATISTICS_REQUESTS.includes(type);
  return parlour.mainWindow.owns(sender);
}

/** What each request does. */
export function handlersFor(parlour: Parlour): Handlers {
  const { host, record, bulletin, mainWindow, statisticsWindow } = parlour;

  function deal(order: Order, abandon: boolean): void {
    if (!abandon && host.wouldAbandon(order)) mainWindow.send({ type: 'confirm-deal', order });
    else relay(parlour, host.deal(order));
  }

  return {
    hello(_nothing, sender) {
      const isMain = mainWindow.owns(sender);
      (isMain ? mainWindow : statisticsWindow).greet();
      return isMain ? bulletin.state : { ...bulletin.state, table: null, review: null };
    },
    command: (command) => runCommand(parlour, command),
    settings: (changes) => host.changeSettings(changes),
    dismiss: (id) => bulletin.dismiss(id),
    lobby: () => host.tiles(),
    resume: (game) => relay(parlour, host.resume(game)),
    'set-up'(game) {
      parlour.show();
      mainWindow.send({ type: 'set-up', game });
    },
    deal: ({ order, abandon }) => deal(order, abandon),

    move: ({ move, revision }) => atTable(parlour, (table) => table.move(move, revision)),
    type({ text, selection }) {
      const answer = host.table ? obeyTyped(host.table, text, selection) : refuse('no-game');
      if (Array.isArray(answer)) return { accepted: true, selection: answer };
      return { accepted: relay(parlour, answer), selection: null };
    },
    preview(move) {
      const sitting = host.table?.sitting;
      return sitting?.rules.preview?.(sitting.viewOf(PLAYER), move) ?? null;
    },
    concede: () => atTable(parlour, (table) => table.concede()),
    demo: () => atTable(parlour, (table) => table.toggleDemo()),

    score(game) {
      const seated = host.table?.sitting;
      const sitting = seated?.particulars.game === game ? seated : host.shelf.inProgress(game);
      return { highScore: host.shelf.highScore(game), view: sitting?.shownView ?? null };
    },
    'reset-score': (game) => host.shelf.resetHighScore(game),

    review(id) {
      parlour.show();
      relay(parlour, host.openReview(id));
    },
    'review-position': (position) => host.review?.goTo(position),
    'review-analyse': (on) => (on ? host.review?.analyse() : host.review?.cancelAnalysis()),
    'review-try': () => relay(parlour, host.tryFromReview()),
    'review-return': () => host.returnToReview(),
    'deal-again'(id) {
      parlour.show();
      const order = host.orderLike(id);
      if (order) deal(order, false);
      else relay(parlour, refuse('unreadable-game'));
    },

    statistics: (filter) => record.statistics(filter, Date.now()),
    history: ({ filter, page }) => record.history(filter, Date.now(), page),
    'export-history': (filter) => exportHistory(parlour, filter),
    'clear-record': () => clearRecord(parlour),
  };
}
