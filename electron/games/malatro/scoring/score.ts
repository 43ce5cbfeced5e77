import type {
  Combination,
  Face,
  ShownCard,
  Step,
  OwnedJoker,
} from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { bossOf, editionOf, type InEdition, jokerOf } from '../editions/index.ts';
import { chipsOf, inScoringOrder } from '../faces.ts';
import { roomIn, rulesInForce, shapesOf, silencerFor } from '../in-force.ts';
import type { Treatment } from '../pieces/enhancement.ts';
import { isGrower } from '../pieces/joker.ts';
import type { Privilege } from '../pieces/rule.ts';
import { madeBy } from './combinations.ts';
import type { Gain, Luck, Play } from './gains.ts';
import { combinationAt, levelsPlayedIn } from './levels.ts';
import { lineupOf, type Scorer } from './lineup.ts';

/** A step before luck is settled and the running figures are known. */
export interface Beat extends Pick<Step, 'source' | 'name' | 'card' | 'slot' | 'note'> {
  gain: Gain;
}

function beat(source: Step['source'], gain: Gain, more: Partial<Beat> = {}): Beat {
  const { name = null, card = null, slot = null, note = null } = more;
  return { source, name, card, slot, note, gain };
}

const NO_TREATMENT: Pick<Treatment, 'held' | 'counting'> = {};

const asHeld = (one: Beat): Beat => (one.source === 'card' ? { ...one, source: 'held' } : one);

/** Lists what each card and each play sets off, for one row of jokers and the rules in force. */
export function beatsFor(position: Position) {
  const lineup = lineupOf(position);
  const boss = bossOf(position, position.bossId);
  const rules = rulesInForce(position);
  const silencerOf = silencerFor(position);
  const { enhancements } = editionOf(position);
  const has = (privilege: Privilege) => rules.some(({ grants }) => grants === privilege);

  function reactions(card: ShownCard | null, react: (scorer: Scorer) => Gain | null | undefined) {
    const beats: Beat[] = [];
    for (const scorer of lineup) {
      const gain = react(scorer);
      if (gain) beats.push(beat('joker', gain, { name: scorer.name, card, slot: scorer.slot }));
    }
    return beats;
  }

  function counting(card: ShownCard): Beat[] {
    const { face } = card;

    const silencer = silencerOf(face);
    if (silencer) return [beat('card', {}, { name: silencer, card, note: 'silenced' })];

    const enhanced = face.enhancement && enhancements[face.enhancement].counting;
    const once = [
      beat('card', { chips: chipsOf(face) }, { card }),
      ...(enhanced ? [beat('card', enhanced, { card })] : []),
      ...reactions(card, ({ powers }) => powers.onCard?.(face)),
    ];
    const repeats = lineup
      .filter(({ powers }) => powers.repeats?.(face))
      .flatMap(({ name, slot }) => [
        beat('joker', {}, { name, card, slot, note: 'again' }),
        ...once,
      ]);
    return [...once, ...repeats];
  }

  function held(card: ShownCard): Beat[] {
    const { face } = card;
    if (silencerOf(face)) return [];
    const { held: kept, counting: played } = face.enhancement
      ? enhancements[face.enhancement]
      : NO_TREATMENT;
    const sings = has('held-cards');
    const gains = [kept, has('held-enhancements') && !sings && played];
    return [
      ...(sings ? counting(card).map(asHeld) : []),
      ...gains.flatMap((gain) => (gain ? beat('held', gain, { card }) : [])),
      ...reactions(card, ({ powers }) => powers.onHeld?.(face)),
    ];
  }

  function closing(play: Play): Beat[] {
    const asSeen = has('first-and-last') ? { ...play, isFirst: true, isLast: true } : play;
    const beats = reactions(null, ({ powers, count }) => powers.onPlay?.(asSeen, count));
    let { money } = play;
    for (const rule of rules) {
      const gain = rule.onPlay?.({ ...play, money });
      if (!gain) continue;
      // Two fees together take no more than there is.
      money += gain.money ?? 0;
      beats.push(beat(rule === boss ? 'boss' : 'rule', gain, { name: rule.name }));
    }
    return beats;
  }

  return { counting, held, closing };
}

export function playOf(position: Position, combination: Combination, size: number): Play {
  const kindOf = ({ id }: OwnedJoker) => jokerOf(position, id);
  return {
    combination,
    level: levelsPlayedIn(position)(combination),
    size,
    isFirst: position.played.length === 0,
    isLast: position.playsLeft === 1,
    isRepeat: position.played.includes(combination),
    discardsLeft: position.discardsLeft,
    money: position.money,
    jokerCount: position.jokers.length,
    emptySlots: Math.max(0, roomIn(position).jokers),
    isBoss: position.bossId !== null,
    catches: position.jokers.filter((owned) => kindOf(owned).family === 'bargain').length,
    growth: position.jokers.reduce(
      (sum, owned) => sum + (isGrower(kindOf(owned)) ? owned.count : 0),
      0,
    ),
    deck: position.deck,
    jokers: position.jokers,
    levels: position.levels,
    kit: position.kit,
  };
}

/** Enough to make 100 × 2.3 come to 230 and not 229. The first edition's factors are all exact. */
const ROUNDING_SLACK = 1e-14;

/** How an edition turns chips times multiplier into points. */
export function pointsIn(game: InEdition): (product: number) => number {
  const { highestScore = Infinity, parts } = editionOf(game);
  const slack = parts ? 1 + ROUNDING_SLACK : 1;
  return (product) => Math.min(highestScore, Math.floor(product * slack));
}

function runThrough(game: InEdition, beats: readonly Beat[], isLucky: Luck) {
  let [chips, mult, money] = [0, 0, 0];
  const steps = beats.map(({ gain: { odds, ...gain }, ...step }): Step => {
    if (odds && !isLucky(odds)) return { ...step, effect: {}, note: 'missed', chips, mult };
    chips += gain.chips ?? 0;
    mult = (mult + (gain.mult ?? 0)) * (gain.times ?? 1);
    money += gain.money ?? 0;
    return { ...step, effect: gain, chips, mult };
  });
  return { steps, chips, mult, money, score: pointsIn(game)(chips * mult) };
}

/** Scores `cards` in the position before they are played. `held` are the face-up cards kept. */
export function scorePlay(
  position: Position,
  cards: readonly ShownCard[],
  held: readonly ShownCard[],
  isLucky: Luck,
) {
  const { combinations, scoresBest } = editionOf(position);
  const shapes = shapesOf(position);
  const beatsOf = beatsFor(position);
  // Twins may be one object, and a high card counts only one of them.
  const faces = cards.map(({ face }) => ({ ...face }));
  const made = madeBy(faces, shapes).filter(({ combination }) => combination in combinations);
  const ways = (scoresBest ? made : made.slice(0, 1)).map(({ combination, members }) => {
    const counting = cards.filter(
      (_, place) => shapes.kickers || members.includes(faces[place] as Face),
    );
    const play = playOf(position, combination, cards.length);
    const { level, chips, mult } = combinationAt(position, combination, play.level);
    const beats = [
      beat('base', { chips, mult }),
      ...inScoringOrder(counting).flatMap(beatsOf.counting),
      ...inScoringOrder(held).flatMap(beatsOf.held),
      ...beatsOf.closing(play),
    ];
    return { combination, level, counting: counting.map(({ id }) => id), beats };
  });
  // Luck has no say in the choice, so the preview names the combination that is played.
  const sureScore = (beats: Beat[]) => runThrough(position, beats, () => false).score;
  const { beats, ...best } = ways.reduce((most, way) =>
    sureScore(way.beats) > sureScore(most.beats) ? way : most,
  );
  return { ...best, ...runThrough(position, beats, isLucky) };
}
