import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import type { Malatro, View } from '../../../../shared/games/malatro/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import { t } from '../../../../shared/words/index.ts';
import type { Words } from '../../contract.ts';
import { eventText } from './events.ts';
import { moveName } from './moves.ts';
import { dollars } from './figures.ts';
import { cardsNamed, explain } from './reasons.ts';
import { refusalText } from './refusals.ts';
import { readOut } from './table.ts';

function status({ view, demo }: Snapshot<Malatro>): string {
  if (demo) return t('malatro.status.demo');
  const { target, jokerSlots: slots, playsLeft: plays, discardsLeft: discards } = view;
  switch (view.phase) {
    case 'jokers':
      return t(view.jokers.length < slots ? 'malatro.status.choose' : 'malatro.status.begin', {
        slots,
        target,
      });
    case 'round':
      return t('malatro.status.round', {
        left: target - view.total,
        plays,
        discards,
        limit: PLAY_LIMIT,
      });
    case 'shop':
      return t('malatro.status.shop', {
        money: dollars(view.money),
        blind: view.run?.blind.name ?? '',
        target,
      });
    case 'blind': {
      const { name = '', skip } = view.run?.blind ?? {};
      const reward = skip?.reward.name ?? '';
      return t('malatro.status.blind', { blind: name, target, canSkip: Boolean(skip), reward });
    }
    case 'payout':
      return t('malatro.status.payout', { total: dollars(view.run?.payout?.total ?? 0) });
    case 'pack': {
      const { name = '', choices = [] } = view.run?.campaign?.pack ?? {};
      return t('malatro.status.pack', { pack: name, count: choices.length });
    }
    case 'over':
      return t('table.over');
  }
}

function ending({ won, run }: View): string {
  if (!run) return t(won ? 'malatro.ending.round-won' : 'malatro.ending.round-lost');
  if (run.campaign?.isEndless) return t('malatro.ending.endless', { ante: run.blind.ante });
  return won ? t('malatro.ending.run-won') : t('malatro.ending.run-lost', { ante: run.blind.ante });
}

export const words: Words<Malatro> = {
  status,
  proceed: () => null,
  event: eventText,
  refusal: refusalText,
  move: moveName,
  reason: explain,
  cardsNamed,
  ending,
  readOut,
  chances: ({ chanceOf }) => t(`malatro.chances.${chanceOf}`),
};
