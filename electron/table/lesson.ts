import type { Judgement } from '../../shared/analysis.ts';
import { choiceOf, isFault } from '../../shared/grades.ts';
import type { Lesson } from '../../shared/review.ts';
import { ownSeatIn } from '../../shared/seats.ts';
import type { BotWorker } from './bot-worker.ts';
import type { AnyAdvice } from './jobs.ts';
import type { Study } from './study.ts';
import type { TrialPosition } from './trial.ts';

interface Slip {
  position: number;
  played: string;
  advice: AnyAdvice;
}

const gravityOf = ({ played, advice }: Slip) => choiceOf(advice, played).cost / advice.blunder;

/** The move to find a better one for. Of several, as in a shop, it is the one that cost most. */
async function slipIn(fault: Judgement, study: Study, bots: BotWorker): Promise<Slip> {
  if (fault.moves.length === 1) {
    const { position, played, advice } = fault;
    const isKept = advice.choices.some(({ move }) => move === played.move);
    const choices = isKept ? advice.choices : [...advice.choices, played];
    return { position, played: played.move, advice: { ...advice, choices } };
  }

  const slips: Slip[] = [];
  for (const [step, played] of fault.moves.entries()) {
    const position = fault.position + step;
    const question = { view: study.knownAt(position), seed: study.seedAt(position), played };
    const advice = await bots.advise({ game: study.stored.game, ...question });
    slips.push({ position, played, advice });
  }
  return slips.reduce((worst, slip) => (gravityOf(slip) > gravityOf(worst) ? slip : worst));
}

/** "Find the better move" for the first fault from a position on, or else the game's first. */
export async function lessonFrom(
  from: number,
  study: Study,
  bots: BotWorker,
): Promise<{ lesson: Lesson; position: TrialPosition } | null> {
  const faults = study.judgements.filter(isFault);
  const fault = faults.find(({ position }) => position >= from) ?? faults[0];
  if (!fault) return null;

  const { position, played, advice } = await slipIn(fault, study, bots);
  const { game, deal, seats } = study.stored;
  const number = faults.indexOf(fault) + 1;
  const next = faults[number]?.position ?? null;
  const isPart = fault.moves.length > 1;
  return {
    lesson: { deal, number, count: faults.length, played, isPart, grade: fault.grade, next },
    position: {
      game,
      seats,
      seat: ownSeatIn(seats),
      state: study.timeline.stateAt(position),
      log: study.timeline.logAt(position),
      seed: study.seedAt(position),
      advice,
    },
  };
}
