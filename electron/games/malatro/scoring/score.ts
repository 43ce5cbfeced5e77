import type { Combination, ShownCard, Step } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { bossOf, editionOf } from '../editions/index.ts';
import { chipsOf, inScoringOrder } from '../faces.ts';
import { classify } from './combinations.ts';
import type { Gain, Luck, Play } from './effects.ts';
import { combinationAt } from './levels.ts';
import { lineupOf, shapesOf, type Scorer } from './lineup.ts';

/** A step before luck is settled and the running figures are known. */
export interface Beat extends Pick<Step, 'source' | 'name' | 'card' | 'slot' | 'note'> {
  gain: Gain;
}

function beat(source: Step['source'], gain: Gain, more: Partial<Beat> = {}): Beat {
  const { name = null, card = null, slot = null, note = null } = more;
  return { source, name, card, slot, note, gain };
}

/** Lists what each card and each play sets off, for one row of jokers and one boss. */
export function beatsFor(position: Position) {
  const lineup = lineupOf(position);
  const boss = bossOf(position, position.bossId);
  const { enhancements } = editionOf(position);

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

    if (boss?.silences?.(face)) return [beat('card', {}, { card, note: 'silenced' })];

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
    if (boss?.silences?.(face)) return [];
    const enhanced = face.enhancement && enhancements[face.enhancement].held;
    return [
      ...(enhanced ? [beat('held', enhanced, { card })] : []),
      ...reactions(card, ({ powers }) => powers.onHeld?.(face)),
    ];
  }

  function closing(play: Play): Beat[] {
    const penalty = boss?.onPlay?.(play);
    return [
      ...reactions(null, ({ powers, count }) => powers.onPlay?.(play, count)),
      ...(boss && penalty ? [beat('boss', penalty, { name: boss.name })] : []),
    ];
  }

  return { counting, held, closing };
}

export function playOf(position: Position, combination: Combination, size: number): Play {
  return {
    combination,
    level: position.levels[combination],
    size,
    isFirst: position.played.length === 0,
    isLast: position.playsLeft === 1,
    isRepeat: position.played.includes(combination),
    discardsLeft: position.discardsLeft,
    money: position.money,
    jokerCount: position.jokers.length,
    deck: position.deck,
  };
}

function runThrough(beats: readonly Beat[], isLucky: Luck) {
  let [chips, mult, money] = [0, 0, 0];
  const steps = beats.map(({ gain: { odds, ...gain }, ...step }): Step => {
    if (odds && !isLucky(odds)) return { ...step, effect: {}, note: 'missed', chips, mult };
    chips += gain.chips ?? 0;
    mult = (mult + (gain.mult ?? 0)) * (gain.times ?? 1);
    money += gain.money ?? 0;
    return { ...step, effect: gain, chips, mult };
  });
  return { steps, chips, mult, money, score: Math.floor(chips * mult) };
}

/** Scores `cards` in the position before they are played. `held` are the face-up cards kept. */
export function scorePlay(
  position: Position,
  cards: readonly ShownCard[],
  held: readonly ShownCard[],
  isLucky: Luck,
) {
  const faces = cards.map(({ face }) => face);
  const { combination, counts } = classify(faces, shapesOf(position));
  const counting = cards.filter((_, place) => counts[place]);
  const { level, chips, mult } = combinationAt(position, combination, position.levels[combination]);

  const beatsOf = beatsFor(position);
  const beats = [
    beat('base', { chips, mult }),
    ...inScoringOrder(counting).flatMap(beatsOf.counting),
    ...inScoringOrder(held).flatMap(beatsOf.held),
    ...beatsOf.closing(playOf(position, combination, cards.length)),
  ];
  return {
    combination,
    level,
    counting: counting.map(({ id }) => id),
    ...runThrough(beats, isLucky),
  };
}
