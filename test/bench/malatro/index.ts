import { reportForecasts } from './forecasts.ts';
import { benchClassicMeans, benchClassicTargets } from './classic.ts';
import { benchRuns } from './runs.ts';
import { benchSpeed } from './speed.ts';

export async function run({ quick }) {
  await benchClassicMeans(quick ? 30 : 1000);
  const classic = await benchClassicTargets(quick ? 3 : 200);
  const runs = await benchRuns(quick ? 4 : 100);
  reportForecasts([...classic, ...runs]);
  benchSpeed(quick ? 100 : 1000);
}
