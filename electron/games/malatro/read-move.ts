import type { Card } from '../../../shared/cards.ts';
import { COMBINATIONS, type Description, type Face } from '../../../shared/games/malatro/pieces.ts';
import type { Malatro, Refusal, View } from '../../../shared/games/malatro/types.ts';
import type { Reading } from '../contract.ts';
import { readCards, tidy } from '../typed-text.ts';
import { CLASSIC_JOKERS } from './jokers/classic.ts';
import { writeMove } from './notation.ts';

type Read = Reading<Malatro>;

const VERBS = new Map([
  ['p', 'play'],
  ['d', 'discard'],
  ['take', 'add'],
  ['drop', 'remove'],
]);
const BEGIN = /^(begin|start|deal|go|done|continue|next( round| blind)?|leave( the)?( shop)?)$/;
const NUMBERED = /^(play|p|discard|d|remove|buy|sell|move)((?:[\s,]+-?\d+(?:\.\d+)?)+)$/;

const move = (text: string): Read => ({ kind: 'move', move: text });
const refusal = (refused: Refusal): Read => ({ kind: 'refusal', refusal: refused });
const ascending = (places: readonly number[]) => places.toSorted((a, b) => a - b);

/** The places of the cards named, or the first that is not there. Twins are taken in turn. */
function findCards(cards: readonly Card[], faces: readonly (Face | null)[]): number[] | Card {
  const places = new Set<number>();
  for (const card of cards) {
    const matches = faces.flatMap((face, place) => (face?.card === card ? [place] : []));
    const place = matches.find((match) => !places.has(match)) ?? matches[0];
    if (place === undefined) return card;
    places.add(place);
  }
  return ascending([...places]);
}

function fromHand(view: View, cards: readonly Card[], read: (places: number[]) => Read): Read {
  if (view.phase !== 'round') return refusal({ code: 'wrong-phase', phase: view.phase });
  const faces = view.hand.map(({ face, faceDown }) => (faceDown ? null : face));
  const found = findCards(cards, faces);
  return Array.isArray(found) ? read(found) : refusal({ code: 'not-in-hand', card: found });
}

/** The place of the thing with this name or id, or of the only one whose name starts so. Else -1. */
function findNamed(things: readonly Pick<Description, 'id' | 'name'>[], words: string): number {
  const wanted = words.replace(/^the /, '');
  const exact = things.findIndex(({ id, name }) => [tidy(id), tidy(name)].includes(wanted));
  // "straight" is a whole name, and never the start of "straight flush".
  if (exact >= 0 || wanted === '' || COMBINATIONS.some((id) => tidy(id) === wanted)) return exact;

  const [begun, ...others] = things.filter(({ name }) => tidy(name).startsWith(wanted));
  return begun && others.length === 0 ? things.indexOf(begun) : -1;
}

/** "flush", or a change to the deck and then its cards, as in "torch ks 4d". */
function readPurchase(view: View, words: readonly string[]): Read {
  const offers = view.run?.shop?.offers;
  if (!offers) return refusal({ code: 'wrong-phase', phase: view.phase });

  for (let length = words.length; length > 0; length--) {
    const place = findNamed(offers, words.slice(0, length).join(' '));
    const offer = offers[place];
    if (!offer) continue;
    if (length === words.length) return move(`buy ${place}`);
    if (offer.kind !== 'change') break;
    const found = findCards(readCards(words.slice(length).join(' ')) ?? [], offer.cards);
    return move(writeMove('buy', [place, ...(Array.isArray(found) ? found : [])]));
  }
  return refusal({ code: 'invalid-offer' });
}

/** "candle left", "mimic first" */
function readReordering({ jokers }: View, words: readonly string[]): Read | null {
  const from = findNamed(jokers, words.slice(0, -1).join(' '));
  const ways = { left: from - 1, right: from + 1, first: 0, last: jokers.length - 1 };
  const way = Object.entries(ways).find(([word]) => word === words.at(-1));
  return way ? move(`move ${from} ${way[1]}`) : null;
}

function readCommand(view: View, words: string, selection: readonly number[]): Read | null {
  const [first = '', ...others] = words.split(' ');
  const verb = VERBS.get(first) ?? first;
  const rest = others.join(' ');
  switch (verb) {
    case 'play':
    case 'discard': {
      if (rest === '' && verb === 'play' && view.phase !== 'round') return move('begin');
      if (rest === '') return move(writeMove(verb, ascending(selection)));
      const cards = readCards(rest);
      return cards && fromHand(view, cards, (places) => move(writeMove(verb, places)));
    }
    case 'add':
      return move(`add ${CLASSIC_JOKERS[findNamed(CLASSIC_JOKERS, rest)]?.id ?? ''}`);
    case 'remove':
    case 'sell':
      return move(`${verb} ${findNamed(view.jokers, rest)}`);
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
  if (words === '' && text.trim() === '') return readMove(view, 'play', selection);
  if (BEGIN.test(words)) return move('begin');
  if (/^re ?roll$/.test(words)) return move('reroll');

  // Tidying drops minus signs and points, which would turn a wrong number into another card's.
  const [, verb, numbers] = NUMBERED.exec(text.trim().toLowerCase()) ?? [];
  if (verb && numbers) return move((VERBS.get(verb) ?? verb) + numbers.replace(/[\s,]+/g, ' '));

  const command = readCommand(view, words, selection);
  if (command) return command;

  const cards = readCards(words);
  if (cards) return fromHand(view, cards, (places) => ({ kind: 'selection', selection: places }));

  const joker = view.jokerChoices[findNamed(view.jokerChoices, words)];
  return joker ? move(`add ${joker.id}`) : refusal({ code: 'unknown-move', phase });
}
