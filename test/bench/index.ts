// Every folder here is a benchmark whose index.ts exports `run({ quick })`.
import fs from 'node:fs';
import os from 'node:os';
import '../words/english.ts';

const entries = fs.readdirSync(import.meta.dirname, { withFileTypes: true });
const known = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);

const args = process.argv.slice(2);
const quick = args.includes('--quick');
const named = args.filter((arg) => arg !== '--quick');

const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

const machine = `${os.cpus()[0].model}, ${os.availableParallelism()} cores`;
console.log(`${machine}, Electron ${process.versions.electron}${quick ? ', quick mode' : ''}`);

for (const name of named.length > 0 ? named : known) {
  const { run } = await import(`./${name}/index.ts`);
  await run({ quick });
}
