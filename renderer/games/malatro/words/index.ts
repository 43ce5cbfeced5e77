import { PLAY_LIMIT, type Blind, type Offer } from '../../../../shared/games/malatro/pieces.ts';
import type { Malatro, View } from '../../../../shared/games/malatro/types.ts';
import type { Snapshot } from '../../../../shared/table.ts';
import { counted, figure, sentence } from '../../../words/common.ts';
import type { Words } from '../../room.ts';
import { sorted } from '../sorting.ts';
import { eventText } from './events.ts';
import { dollars, faceList, handCardText, moveName } from './names.ts';
import { explain, explainChances } from './reasons.ts';
import { refusalText } from './refusals.ts';

const allowances = ({ playsLeft, discardsLeft }: View) =>
  `${counted(playsLeft, 'play')} and ${counted(discardsLeft, 'discard')} left`;

function status({ view, demo }: Snapshot<Malatro>): string {
  if (demo) return 'The expert is playing for you…';
  const target = figure(view.target);
  switch (view.phase) {
    case 'jokers':
      return view.jokers.length < view.jokerSlots
        ? `Choose up to ${view.jokerSlots} jokers, or begin. The target is ${target}.`
        : `The target is ${target}. Press Enter to begin.`;
    case 'round':
      return `${figure(view.target - view.total)} to go, with ${allowances(view)}. Select up to ${PLAY_LIMIT} cards.`;
    case 'shop':
      return `You have ${dollars(view.money)} to spend. Next: ${view.run?.blind.name}, with a target of ${target}.`;
    case 'over':
      return 'The game is over.';
  }
}

function proceed({ view, phase }: Snapshot<Malatro>, selection: readonly number[]): string | null {
  if (phase === 'over') return 'Continue';
  if (view.phase !== 'round') return null;
  return selection.length > 0 ? `Play ${counted(selection.length, 'card')}` : 'Play';
}

function ending({ won, run }: View): string {
  if (!run) return won ? 'You win the round!' : 'Short of the target';
  return won ? 'You win the run!' : `The run ends in ante ${run.blind.ante}`;
}

const sentences = (parts: readonly (string | false | null | undefined)[]) =>
  parts.flatMap((part) => (part ? [sentence(part)] : [])).join(' ');

function readHand(view: View): string {
  if (view.hand.length === 0) return 'You hold no cards between rounds.';
  const cards = sorted(view.hand, 'rank').map((card) => handCardText(card, view));
  return `${counted(cards.length, 'card')}: ${cards.join('; ')}.`;
}

function blindText({ ante, name, boss }: Blind): string {
  return `Ante ${ante}, ${name}${boss ? `: ${boss.text}` : ''}`;
}

function offerText(offer: Offer): string {
  const cards = offer.kind === 'change' ? `, from ${faceList(offer.cards)}` : '';
  return `For ${dollars(offer.price)}, ${offer.name}: ${offer.text}${cards}`;
}

function readTable({ run, phase, jokers, jokerChoices, pileCount }: View): string {
  return sentences([
    run && (phase === 'shop' ? 'Next: ' : '') + blindText(run.blind),
    jokers.length > 0 ? `You have ${counted(jokers.length, 'joker')}` : 'You have no jokers',
    ...jokers.map(({ name, text, disabled }) => `${name}: ${disabled ? 'switched off' : text}`),
    ...jokerChoices
      .filter((choice) => !jokers.some(({ id }) => id === choice.id))
      .map(({ name, text }) => `On offer, ${name}: ${text}`),
    ...(run?.shop?.offers ?? []).filter(({ sold }) => !sold).map(offerText),
    `${counted(pileCount, 'card')} in the deck`,
  ]);
}

function readScore(view: View): string {
  const { phase, total, target, run, money } = view;
  return sentences([
    phase === 'shop'
      ? `The next target is ${figure(target)}`
      : `Score ${figure(total)} of ${figure(target)}`,
    allowances(view),
    run && `You have ${dollars(money)}, in ante ${run.blind.ante} of ${run.antes}`,
  ]);
}

export const words: Words<Malatro> = {
  status,
  proceed,
  event: eventText,
  refusal: refusalText,
  move: moveName,
  reason: explain,
  ending,
  readOut: { hand: readHand, table: readTable, score: readScore },
  chanceOf: 'Chance of reaching the next target',
  chances: explainChances,
  placeholder: 'Type: KH KS, r',
};
