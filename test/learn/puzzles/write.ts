// Writes electron/games/<game>/puzzles.json. Without a game, each gets a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { findPuzzles } from './finder/find.ts';
import { PUZZLE_GAMES } from './finder/puzzlers.ts';

const FULL_SET = 200;
const REPORT_EVERY = 20;

const rounded = (_key, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

function write(game, count) {
  const puzzles = [];
  for (const puzzle of findPuzzles(game, count)) {
    if (puzzles.push(puzzle) % REPORT_EVERY === 0) console.log(`${game}: ${puzzles.length}`);
  }
  const lines = puzzles.map((puzzle) => JSON.stringify(puzzle, rounded));
  const file = new URL(`../../../electron/games/${game}/puzzles.json`, import.meta.url);
  fs.writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);

  const ideas = Object.entries(Object.groupBy(puzzles, ({ idea }) => idea));
  const difficulties = puzzles.map(({ difficulty }) => difficulty).sort((a, b) => a - b);
  const { user, system } = process.cpuUsage();
  console.log(`${game}: ${count} puzzles in ${Math.round((user + system) / 1e6)} s of one core
  ideas: ${ideas.map(([idea, { length }]) => `${idea} ${length}`).join(', ')}
  difficulty: ${difficulties[0]} to ${difficulties.at(-1)}, median ${difficulties[count >> 1]}`);
}

async function writeApart(game, count) {
  const child = spawn(process.execPath, [import.meta.filename, game, count], { stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exitCode = 1;
}

const args = process.argv.slice(2);
const game = PUZZLE_GAMES.find((id) => id === args[0]);
const [count = `${FULL_SET}`, extra] = game ? args.slice(1) : args;

if (!/^[1-9]\d*$/.test(count) || extra !== undefined) {
  console.error(`"${extra ?? count}" is not understood. Give a game, a count from 1, or both.
The games are: ${PUZZLE_GAMES.join(', ')}.`);
  process.exit(1);
}

if (game) write(game, Number(count));
else await Promise.all(PUZZLE_GAMES.map((id) => writeApart(id, count)));
