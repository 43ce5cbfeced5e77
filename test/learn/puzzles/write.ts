// Judges electron/games/<game>/puzzles.json afresh, and fills it up. Each game gets a process.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { findPuzzles, judgedAfresh } from './finder/find.ts';
import { ideasOf, PUZZLE_GAMES } from './finder/puzzlers.ts';

const FULL_SET = 200;
/** Ten to pose, and one for the idea's page. */
const OF_EACH_IDEA = 11;
/** Once an idea has this many, the set is filled up with others. */
const PLENTY = 50;

const rounded = (_key, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

/** The easiest of those with the idea's commonest reason. */
function exampleOf(idea, puzzles) {
  const ofIdea = puzzles.filter((puzzle) => puzzle.idea === idea);
  const byReason = Map.groupBy(ofIdea, ({ advice }) => advice.reason.code);
  const [typical] = [...byReason.values()].sort((a, b) => b.length - a.length);
  return typical.toSorted((a, b) => a.difficulty - b.difficulty)[0];
}

function save(file, puzzles) {
  const lines = puzzles.map((puzzle) => {
    const isExample = puzzle === exampleOf(puzzle.idea, puzzles) || undefined;
    return JSON.stringify({ ...puzzle, isExample }, rounded);
  });
  fs.writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
}

async function write(game) {
  const file = new URL(`../../../electron/games/${game}/puzzles.json`, import.meta.url);
  const known = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : [];
  const puzzles = known.flatMap((puzzle) => judgedAfresh(game, puzzle) ?? []);
  console.log(`${game}: ${puzzles.length} of ${known.length} still hold`);
  save(file, puzzles);

  const ideas = await ideasOf(game);
  const countOf = (idea) => puzzles.filter((puzzle) => puzzle.idea === idea).length;
  const isShort = () => puzzles.length < FULL_SET + ideas.length;
  const hasRoomFor = (idea) => countOf(idea) < (isShort() ? PLENTY : OF_EACH_IDEA);
  const found = findPuzzles(game, hasRoomFor, known);
  while (ideas.some(hasRoomFor)) {
    puzzles.push(found.next().value);
    save(file, puzzles);
    const lacking = ideas.filter((idea) => countOf(idea) < OF_EACH_IDEA);
    console.log(`${game}: ${puzzles.length}`, ...lacking.map((idea) => `${idea} ${countOf(idea)}`));
  }
}

async function writeApart(game) {
  const child = spawn(process.execPath, [import.meta.filename, game], { stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exitCode = 1;
}

const [game] = process.argv.slice(2);
if (game === undefined) {
  await Promise.all(PUZZLE_GAMES.map(writeApart));
} else if (PUZZLE_GAMES.includes(game)) {
  await write(game);
} else {
  console.error(`"${game}" has no puzzles. The games are: ${PUZZLE_GAMES.join(', ')}.`);
  process.exit(1);
}
