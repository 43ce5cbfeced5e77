import type { Advice, Choice } from './contract.ts';

/** From the best to the worst, after that of a move that could change nothing. */
export const GRADES = ['decided', 'best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

type Scale = Pick<Advice<unknown>, 'blunder' | 'decided'>;
type Gap = Pick<Choice, 'cost' | 'error'>;

/** A gap within this many standard errors may be the luck of the sample. */
const DOUBT = 2;
/** As a share of a blunder's cost. A move that trails by less is still graded best. */
const TRIFLE = 0.04;

/** A move gets a bad grade if it costs this share of a blunder, and beyond doubt at least `surely`. */
const BAD_GRADES = [
  { grade: 'blunder', costs: 1, surely: 0.6 },
  { grade: 'mistake', costs: 0.5, surely: 0.2 },
  { grade: 'inaccuracy', costs: 0.15, surely: 0 },
] as const;

export const isAtLeast = (grade: Grade, fault: Grade): boolean =>
  GRADES.indexOf(grade) >= GRADES.indexOf(fault);

export const isBadMove = ({ grade }: { grade: Grade }): boolean => isAtLeast(grade, 'inaccuracy');

/** Whether it trails by too little to matter. */
export const isEqualToBest = ({ cost }: Gap, { blunder, decided }: Scale): boolean =>
  decided !== undefined || cost <= TRIFLE * blunder;

/** Whether the coach cannot tell this move from the best. */
export const isAsGoodAsBest = (gap: Gap, scale: Scale): boolean =>
  isEqualToBest(gap, scale) || gap.cost <= DOUBT * gap.error;

export function gradeOf({ cost, error }: Gap, { blunder, decided }: Scale): Grade {
  if (decided) return 'decided';
  const fault = BAD_GRADES.find(
    ({ costs, surely }) => cost >= costs * blunder && cost - DOUBT * error > surely * blunder,
  );
  return fault?.grade ?? (cost <= TRIFLE * blunder ? 'best' : 'good');
}

export function choiceOf({ choices }: Pick<Advice<unknown>, 'choices'>, move: string): Choice {
  const choice = choices.find((one) => one.move === move);
  if (!choice) throw new RangeError(`The coach did not weigh the move "${move}"`);
  return choice;
}
