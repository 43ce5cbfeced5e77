// Reads the typed moves that a Run has from the second edition on.
import { rising, type Move } from '../../../shared/games/malatro/moves.ts';
import type { CampaignView, View } from '../../../shared/games/malatro/types.ts';
import { facesUp, findCards, readNamedCards } from './named-cards.ts';
import { findLeading, type FindNamed } from './named-pieces.ts';
import { move, refusal, type Read } from './readings.ts';

const SAYINGS: [RegExp, Move][] = [
  [/^skip( it|( the| this)?( small| big)? blind)?$/, { verb: 'skip' }],
  [/^(collect|cash ?out)$/, { verb: 'collect' }],
  [/^(pass|(take|pick) (nothing|none))$/, { verb: 'pass' }],
  [/^(endless|play on)$/, { verb: 'endless' }],
];

/** "twins", "flush" or "ks fiery" */
function readChoice(
  { phase }: View,
  { pack }: CampaignView,
  words: string,
  findNamed: FindNamed,
): Read {
  if (!pack) return refusal({ code: 'wrong-phase', phase });
  const cards = readNamedCards(words);
  if (!cards) return move({ verb: 'pick', choice: findNamed(pack.choices, words) });

  const faces = pack.choices.map((choice) => (choice.kind === 'card' ? choice.face : null));
  const found = findCards(cards, faces);
  if (!Array.isArray(found)) {
    return refusal(found.code === 'not-in-hand' ? { code: 'invalid-choice' } : found);
  }
  const [choice = -1] = cards.length === 1 ? found : [];
  return move({ verb: 'pick', choice });
}

/** A charm's name, and then its cards unless they are selected. */
function readUse(
  view: View,
  { charms, cards }: CampaignView,
  words: readonly string[],
  selection: readonly number[],
  findNamed: FindNamed,
): Read {
  const { phase } = view;
  const leading = findLeading(charms, words, findNamed);
  if (!leading) return refusal({ code: 'invalid-charm' });

  const { thing: charm, place: slot, rest } = leading;
  // The rules say best why a charm is idle.
  if (charm.obstacle) return move({ verb: 'use', slot, picks: [] });
  if (rest === '') return move({ verb: 'use', slot, picks: charm.picks ? rising(selection) : [] });
  const misuse = refusal({ code: 'invalid-charm-cards', name: charm.name, picks: charm.picks });
  const named = readNamedCards(rest.replace(/^on /, ''));
  if (!named || charm.picks === 0) return misuse;

  const found = findCards(named, phase === 'round' ? facesUp(view.hand) : cards);
  if (Array.isArray(found)) return move({ verb: 'use', slot, picks: found });
  return phase === 'round' || found.code !== 'not-in-hand' ? refusal(found) : misuse;
}

/** One word sells both jokers and charms. */
function readSale(
  { jokers }: View,
  { charms }: CampaignView,
  words: string,
  findNamed: FindNamed,
): Read {
  const place = findNamed([...jokers, ...charms], words);
  if (place < jokers.length) return move({ verb: 'sell', slot: place });
  return move({ verb: 'pawn', slot: place - jokers.length });
}

/** Null for words that mean the same in every edition, or nothing. */
export function readCampaignMove(
  view: View,
  campaign: CampaignView,
  words: string,
  selection: readonly number[],
  findNamed: FindNamed,
): Read | null {
  const saying = SAYINGS.find(([pattern]) => pattern.test(words));
  if (saying) return move(saying[1]);
  if (campaign.pack && readNamedCards(words)) return readChoice(view, campaign, words, findNamed);

  const [verb, ...others] = words.split(' ');
  const rest = others.join(' ');
  switch (verb) {
    case 'pick':
    case 'take':
      return readChoice(view, campaign, rest, findNamed);
    case 'use':
      return readUse(view, campaign, others, selection, findNamed);
    case 'pawn':
      return move({ verb, slot: findNamed(campaign.charms, rest) });
    case 'sell':
      return readSale(view, campaign, rest, findNamed);
    default:
      return null;
  }
}
