import { parseMove, rising, type Move } from '../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../shared/games/malatro/types.ts';
import type { Names } from '../contract.ts';
import { tidy } from '../typed-text.ts';
import { editionOf, jokerOf } from './editions/index.ts';
import { facesUp, findCards, readNamedCards, type NamedCard } from './named-cards.ts';
import { findLeading, nameFinder, type FindNamed } from './named-pieces.ts';
import { readCampaignMove } from './read-campaign.ts';
import { move, refusal, type Read } from './readings.ts';

const VERBS = new Map([
  ['p', 'play'],
  ['d', 'discard'],
  ['take', 'add'],
  ['drop', 'remove'],
]);
const BEGIN = /^(begin|start|deal|go|done|continue|next( round| blind)?|leave( the)?( shop)?)$/;
const NUMBERED = /^([a-z]+)((?: -?\d+(?:\.\d+)?)+)$/;
const PLACE_VERBS = /^(play|p|discard|d|remove|buy|sell|move)$/;
const CAMPAIGN_PLACE_VERBS = /^(use|pawn|pick|take)$/;

function fromHand(view: View, cards: readonly NamedCard[], read: (places: number[]) => Read): Read {
  if (view.phase !== 'round') return refusal({ code: 'wrong-phase', phase: view.phase });
  const found = findCards(cards, facesUp(view.hand));
  if (!Array.isArray(found)) return refusal(found);
  const size = found.length;
  return size > PLAY_LIMIT ? refusal({ code: 'invalid-play-size', size }) : read(found);
}

/** What Enter does, and "play" alone. */
function goOn({ phase }: View, selection: readonly number[]): Read {
  if (phase === 'round') return move({ verb: 'play', places: rising(selection) });
  // One Enter too many must not throw a pack away.
  if (phase === 'pack') return refusal({ code: 'unknown-move', phase });
  return move({ verb: phase === 'payout' ? 'collect' : 'begin' });
}

/** "play 0, 2." Minus signs and decimals stay: without them a wrong number would be another card's. */
function readNumbered({ run }: View, text: string): Move | null {
  const spaced = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|[.。!\s]+$/gu, '')
    .replace(/[\s,、;:]+/g, ' ');
  const [, verb = '', numbers] = NUMBERED.exec(spaced.trim()) ?? [];
  if (PLACE_VERBS.test(verb)) return parseMove((VERBS.get(verb) ?? verb) + numbers);
  if (!run?.campaign || !CAMPAIGN_PLACE_VERBS.test(verb)) return null;
  return parseMove((verb === 'take' ? 'pick' : verb) + numbers);
}

/** "flush", or a change to the deck and then its cards, as in "torch ks 4d". */
function readPurchase(view: View, words: readonly string[], findNamed: FindNamed): Read {
  const offers = view.run?.shop?.offers;
  if (!offers || view.phase !== 'shop') return refusal({ code: 'wrong-phase', phase: view.phase });
  const leading = findLeading(offers, words, findNamed);
  if (!leading) return refusal({ code: 'invalid-offer' });

  const { thing: offer, rest } = leading;
  const unsold = offers.findIndex(({ id, sold }) => id === offer.id && !sold);
  const place = unsold >= 0 ? unsold : leading.place;
  if (rest === '') return move({ verb: 'buy', offer: place, picks: [] });
  if (offer.kind === 'charm') return refusal({ code: 'invalid-pick', picks: 0 });
  if (offer.kind !== 'change') return refusal({ code: 'invalid-offer' });

  const found = findCards(readNamedCards(rest) ?? [], offer.cards);
  if (Array.isArray(found)) return move({ verb: 'buy', offer: place, picks: found });
  return refusal(
    found.code === 'not-in-hand' ? { code: 'invalid-pick', picks: offer.picks } : found,
  );
}

/** "candle left", "mimic first" */
function readReordering(
  { jokers }: View,
  words: readonly string[],
  findNamed: FindNamed,
): Read | null {
  const from = findNamed(jokers, words.slice(0, -1).join(' '));
  const ways = { left: from - 1, right: from + 1, first: 0, last: jokers.length - 1 };
  const way = Object.entries(ways).find(([word]) => word === words.at(-1));
  return way ? move({ verb: 'move', from, to: way[1] }) : null;
}

function readCommand(
  view: View,
  words: string,
  selection: readonly number[],
  findNamed: FindNamed,
): Read | null {
  const [first = '', ...others] = words.split(' ');
  const verb = VERBS.get(first) ?? first;
  const rest = others.join(' ');
  switch (verb) {
    case 'play':
    case 'discard': {
      if (rest === '' && verb === 'play') return goOn(view, selection);
      if (rest === '') return move({ verb, places: rising(selection) });
      const cards = readNamedCards(rest);
      return cards && fromHand(view, cards, (places) => move({ verb, places }));
    }
    case 'add': {
      const choices = editionOf(view).classic.jokers.map((id) => jokerOf(view, id));
      return move({ verb, joker: choices[findNamed(choices, rest)]?.id ?? '' });
    }
    case 'remove':
    case 'sell':
      return move({ verb, slot: findNamed(view.jokers, rest) });
    case 'buy':
      return readPurchase(view, others, findNamed);
    case 'move':
      return readReordering(view, others, findNamed);
    default:
      return null;
  }
}

export function readMove(
  view: View,
  text: string,
  selection: readonly number[],
  { aliasesOf }: Names = {},
): Read {
  const findNamed = nameFinder(aliasesOf);
  const { phase } = view;
  const words = tidy(text);
  if (text.trim() === '') return goOn(view, selection);
  if (BEGIN.test(words)) return move({ verb: 'begin' });
  if (/^re ?roll$/.test(words)) return move({ verb: 'reroll' });

  const numbered = readNumbered(view, text);
  const cards = readNamedCards(words);
  if (numbered && !cards) return move(numbered);

  const campaign = view.run?.campaign;
  const campaignMove = campaign && readCampaignMove(view, campaign, words, selection, findNamed);
  if (campaignMove) return campaignMove;

  // "d 2" is the two of diamonds, and also a discard if the hand has such a place.
  const [place = -1] = numbered?.verb === 'discard' ? numbered.places : [];
  const [named] = cards ?? [];
  if (named && view.hand[place]) return refusal({ code: 'two-readings', card: named.card, place });

  if (cards) return fromHand(view, cards, (places) => ({ kind: 'selection', selection: places }));
  const command = readCommand(view, words, selection, findNamed);
  if (command) return command;

  const joker = view.jokerChoices[findNamed(view.jokerChoices, words)];
  return joker ? move({ verb: 'add', joker: joker.id }) : refusal({ code: 'unknown-move', phase });
}
