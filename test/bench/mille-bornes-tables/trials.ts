import { reportedDeals, runTrials } from '../trials.ts';

/** Runs one of the trials of ../mille-bornes/matches.ts. */
export const trialsOf = (name, setUp, deals) =>
  runTrials({
    label: `${name} ${JSON.stringify(setUp)}`,
    module: new URL('../mille-bornes/matches.ts', import.meta.url),
    name,
    setUp,
    deals: reportedDeals(Math.ceil(deals)),
  });
