import { benchClassicMeans, benchClassicTargets } from './classic.ts';
import { benchRuns } from './runs.ts';
import { benchSpeed } from './speed.ts';

export async function run({ quick }) {
  await benchClassicMeans(quick ? 30 : 1000);
  await benchClassicTargets(quick ? 3 : 200);
  await benchRuns(quick ? 4 : 100);
  benchSpeed(quick ? 100 : 1000);
}
