import { PLAY_LIMIT } from '../../../../../shared/games/malatro/pieces.ts';
import { countOf } from '../../../search/bits.ts';
import { AVERAGE_LUCK } from './boost.ts';
import type { Survey } from './survey.ts';

/** Finds a high-scoring play by trying one of each shape, where trying all would be too slow. */
export class PlayFinder {
  cards = 0;
  /** The cards before any were added to fill the play up. */
  core = 0;
  score = 0;
  private readonly survey: Survey;

  constructor(survey: Survey) {
    this.survey = survey;
  }

  find(): void {
    const { survey } = this;
    const { round, firstSet, secondSet } = survey;
    this.score = -1;
    this.cards = this.core = 1;

    const { flushSize, flushSuits } = round.tables.shapes;
    for (let suit = 0; suit < flushSuits.length; suit++) {
      const suited = survey.ofSuit[suit] ?? 0;
      if (countOf(suited) < flushSize) continue;
      this.consider(survey.best(suited, PLAY_LIMIT));
      this.considerStraights(survey.heightsOf(suited), suited);
    }
    this.considerStraights(survey.heights, survey.cards);

    const first = survey.best(firstSet, PLAY_LIMIT);
    const room = PLAY_LIMIT - countOf(first);
    if (secondSet && room >= 2) this.consider(first | survey.best(secondSet, room));
    if (first) this.consider(first);
    else if (survey.cards) this.consider(survey.cards & -survey.cards);
  }

  private considerStraights(heights: number, cards: number): void {
    const { survey } = this;
    for (const straight of survey.round.straightsIn(heights).made) {
      this.consider(survey.oneOfEach(straight, cards));
    }
  }

  /** Spare places go to good cards if they would count, and otherwise get rid of poor ones. */
  private consider(core: number): void {
    const { survey } = this;
    const room = PLAY_LIMIT - countOf(core);
    if (room > 0) {
      const others = survey.cards & ~core;
      const { kickers } = survey.round.tables.shapes;
      this.tryPlay(core | (kickers ? survey.best(others, room) : survey.worst(others, room)), core);
    }
    this.tryPlay(core, core);
  }

  private tryPlay(cards: number, core: number): void {
    const score = this.survey.round.score(cards, AVERAGE_LUCK);
    if (score <= this.score) return;
    this.score = score;
    this.cards = cards;
    this.core = core;
  }
}
