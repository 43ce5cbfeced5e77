import { formatMove, parseMove, rising, type Move } from '../../../shared/games/malatro/moves.ts';
import {
  COMBINATIONS,
  PLAY_LIMIT,
  type Description,
} from '../../../shared/games/malatro/pieces.ts';
import type { Malatro, Refusal, View } from '../../../shared/games/malatro/types.ts';
import { english } from '../../../shared/words/en/index.ts';
import { Translator } from '../../../shared/words/translator.ts';
import type { Reading } from '../contract.ts';
import { tidy } from '../typed-text.ts';
import { editionOf, jokerOf } from './editions/index.ts';
import { findCards, readNamedCards, type NamedCard } from './named-cards.ts';

type Read = Reading<Malatro>;

const VERBS = new Map([
  ['p', 'play'],
  ['d', 'discard'],
  ['take', 'add'],
  ['drop', 'remove'],
]);
const BEGIN = /^(begin|start|deal|go|done|continue|next( round| blind)?|leave( the)?( shop)?)$/;
const NUMBERED = /^(play|p|discard|d|remove|buy|sell|move)((?: -?\d+(?:\.\d+)?)+)$/;

/** English names are notation, whatever the language of the screen. */
const inEnglish = new Translator(english);

const move = (made: Move): Read => ({ kind: 'move', move: formatMove(made) });
const refusal = (refused: Refusal): Read => ({ kind: 'refusal', refusal: refused });

function fromHand(view: View, cards: readonly NamedCard[], read: (places: number[]) => Read): Read {
  if (view.phase !== 'round') return refusal({ code: 'wrong-phase', phase: view.phase });
  const faces = view.hand.map(({ face, faceDown }) => (faceDown ? null : face));
  const found = findCards(cards, faces);
  if (!Array.isArray(found)) return refusal(found);
  const size = found.length;
  return size > PLAY_LIMIT ? refusal({ code: 'invalid-play-size', size }) : read(found);
}

/** What Enter does, and "play" alone. */
function goOn({ phase }: View, selection: readonly number[]): Read {
  return move(phase === 'round' ? { verb: 'play', places: rising(selection) } : { verb: 'begin' });
}

/** "play 0, 2." Minus signs and decimals stay: without them a wrong number would be another card's. */
function readNumbered(text: string): Move | null {
  const spaced = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|[.。!\s]+$/gu, '')
    .replace(/[\s,、;:]+/g, ' ');
  const [, verb, numbers] = NUMBERED.exec(spaced.trim()) ?? [];
  return verb ? parseMove((VERBS.get(verb) ?? verb) + numbers) : null;
}

/** The place of the thing with this name or id, or of the only one whose name starts so. Else -1. */
function findNamed(things: readonly Pick<Description, 'id' | 'name'>[], words: string): number {
  const wanted = words.replace(/^the /, '');
  const names = things.map(({ name }) => tidy(inEnglish.text(name)));
  const exact = things.findIndex(({ id }, place) => [tidy(id), names[place]].includes(wanted));
  // "straight" is a whole name, and never the start of "straight flush".
  if (exact >= 0 || wanted === '' || COMBINATIONS.some((id) => tidy(id) === wanted)) return exact;

  const [begun, ...others] = names.filter((name) => name.startsWith(wanted));
  return begun && others.length === 0 ? names.indexOf(begun) : -1;
}

/** "flush", or a change to the deck and then its cards, as in "torch ks 4d". */
function readPurchase(view: View, words: readonly string[]): Read {
  const offers = view.run?.shop?.offers;
  if (!offers) return refusal({ code: 'wrong-phase', phase: view.phase });

  for (let length = words.length; length > 0; length--) {
    const place = findNamed(offers, words.slice(0, length).join(' '));
    const offer = offers[place];
    if (!offer) continue;
    if (length === words.length) return move({ verb: 'buy', offer: place, picks: [] });
    if (offer.kind !== 'change') break;
    const found = findCards(readNamedCards(words.slice(length).join(' ')) ?? [], offer.cards);
    if (Array.isArray(found)) return move({ verb: 'buy', offer: place, picks: found });
    return refusal(
      found.code === 'like-cards' ? found : { code: 'invalid-pick', picks: offer.picks },
    );
  }
  return refusal({ code: 'invalid-offer' });
}

/** "candle left", "mimic first" */
function readReordering({ jokers }: View, words: readonly string[]): Read | null {
  const from = findNamed(jokers, words.slice(0, -1).join(' '));
  const ways = { left: from - 1, right: from + 1, first: 0, last: jokers.length - 1 };
  const way = Object.entries(ways).find(([word]) => word === words.at(-1));
  return way ? move({ verb: 'move', from, to: way[1] }) : null;
}

function readCommand(view: View, words: string, selection: readonly number[]): Read | null {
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
      return readPurchase(view, others);
    case 'move':
      return readReordering(view, others);
    default:
      return null;
  }
}

export function readMove(view: View, text: string, selection: readonly number[]): Read {
  const { phase } = view;
  const words = tidy(text);
  if (text.trim() === '') return goOn(view, selection);
  if (BEGIN.test(words)) return move({ verb: 'begin' });
  if (/^re ?roll$/.test(words)) return move({ verb: 'reroll' });

  const numbered = readNumbered(text);
  const cards = readNamedCards(words);
  if (numbered && !cards) return move(numbered);

  // "d 2" is the two of diamonds, and also a discard if the hand has such a place.
  const [place = -1] = numbered?.verb === 'discard' ? numbered.places : [];
  const [named] = cards ?? [];
  if (named && view.hand[place]) return refusal({ code: 'two-readings', card: named.card, place });

  if (cards) return fromHand(view, cards, (places) => ({ kind: 'selection', selection: places }));
  const command = readCommand(view, words, selection);
  if (command) return command;

  const joker = view.jokerChoices[findNamed(view.jokerChoices, words)];
  return joker ? move({ verb: 'add', joker: joker.id }) : refusal({ code: 'unknown-move', phase });
}
