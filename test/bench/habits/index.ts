// Whether Statistics names a bad habit that a computer was given on purpose.
import { RECENT_GAMES } from '../../../electron/learn/habits.ts';
import { BAD_HABITS } from '../coach/bad-habits.ts';
import { printTable } from '../report.ts';
import { malatroDeals, runTrials } from '../trials.ts';

const module = new URL('../coach/trials.ts', import.meta.url);

export async function run({ quick }) {
  const stretches = quick ? 2 : 10;
  const deals = malatroDeals(stretches * RECENT_GAMES).filter(
    (_, place) => place % RECENT_GAMES === 0,
  );
  const namedWith = (idea, hasHabit) =>
    runTrials({ label: idea, module, name: 'nameHabits', setUp: { idea, hasHabit }, deals });
  const plain = new Map();
  const rows = [];
  for (const [idea, { game, options, told }] of Object.entries(BAD_HABITS)) {
    // Normal's own Runs are long, and would take hours to judge.
    if (!plain.has(options) && options.mode !== 'run')
      plain.set(options, await namedWith(idea, false));
    const share = (lists) =>
      lists && `${lists.filter((named) => named.includes(idea)).length} of ${stretches}`;
    const named = await namedWith(idea, true);
    rows.push({
      Game: game,
      Habit: told,
      Named: share(named),
      'Named first': share(named.map((three) => three.slice(0, 1))),
      'Named without the habit': share(plain.get(options)),
    });
  }
  printTable('Bad habits among the three named', rows);
}
