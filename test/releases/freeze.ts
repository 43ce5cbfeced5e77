// Freezes the app as it stands, as the fixtures of a release: npm run freeze -- NUMBER
import fs from 'node:fs';
import path from 'node:path';
import { games } from '../../electron/games/index.ts';
import { DECKS, PLAIN_RUN, STAKES } from '../../shared/games/malatro/info.ts';
import { playThrough } from './playthrough.ts';
import { writeRecord } from './write-record.ts';

/** Each set-up, how many deals of it, and the levels that take turns to play them. */
const SET_UPS = [
  ['mickey-mantle', { computers: 2 }, 6, ['easy', 'normal']],
  ['mickey-mantle', { computers: 3 }, 6, ['easy', 'normal']],
  ['mickey-mantle', { computers: 4 }, 2, ['easy', 'normal']],
  ['mickey-mantle', { computers: 3, first: 2 }, 2, ['normal']],
  ['mickey-mantle', { seats: 3, aces: 'low' }, 2, ['easy', 'normal']],
  ['mickey-mantle', { seats: 4, passes: 3 }, 2, ['easy', 'normal']],
  ['mickey-mantle', { seats: 5, length: 'match' }, 2, ['easy', 'normal']],
  ['mickey-mantle', { seats: 6, opening: '7D' }, 2, ['easy', 'normal']],
  [
    'mickey-mantle',
    { seats: 6, opening: '7D', aces: 'low', passes: 3, length: 'match' },
    1,
    ['normal'],
  ],
  ['mille-bornes', { rules: 'jamb' }, 4, ['easy', 'normal']],
  ['mille-bornes', { rules: 'standard' }, 4, ['easy', 'normal']],
  ['mille-bornes', { rules: 'standard', first: 1 }, 1, ['normal']],
  ['mille-bornes', { rules: 'jamb', length: 'race', rightOfWay: 'limit-only' }, 2, ['normal']],
  ['mille-bornes', { rules: 'standard', players: 3 }, 2, ['easy', 'normal']],
  ['mille-bornes', { rules: 'standard', players: 4 }, 2, ['easy', 'normal']],
  ['mille-bornes', { rules: 'jamb', players: 4, length: 'race' }, 2, ['normal']],
  ['mille-bornes', { rules: 'standard', players: 6 }, 1, ['normal']],
  ['malatro', { mode: 'classic' }, 8, ['easy', 'normal']],
  ['malatro', { mode: 'classic', kickers: false }, 4, ['normal']],
  ['malatro', { mode: 'classic', target: 300 }, 2, ['normal']],
  ['malatro', PLAIN_RUN, 6, ['expert', 'normal', 'easy']],
  ...DECKS.map((deck, index) => [
    'malatro',
    { ...PLAIN_RUN, deck, stake: STAKES[index % STAKES.length] },
    2,
    ['normal'],
  ]),
  ['malatro', { ...PLAIN_RUN, target: 100 }, 1, ['normal']],
  ['malatro', { mode: 'run' }, 2, ['normal', 'easy']],
  ['malatro', { mode: 'run', kickers: true }, 2, ['normal']],
  ['malatro', { mode: 'run', target: 100 }, 4, ['easy', 'normal']],
];

const [release] = process.argv.slice(2);
if (!/^\d+$/.test(release)) throw new Error('Give the number of the release.');
const folder = path.join(import.meta.dirname, '..', 'fixtures', `release-${release}`);
// This throws if the folder is there: a frozen release is never made again.
fs.mkdirSync(folder);

function writeList(name, items) {
  const lines = items.map((item) => JSON.stringify(item));
  fs.writeFileSync(path.join(folder, name), `[\n${lines.join(',\n')}\n]\n`);
}

/** Goes on from a win. Against a fixed target that would never end, so it then stops early. */
function playerAt(game, options, level) {
  let last = Infinity;
  return (made, view, endlessMove) => {
    if (endlessMove && options.target) last = made + 20;
    return made > last ? null : (endlessMove ?? games[game].chooseMove(view, level, made));
  };
}

const playthroughs = SET_UPS.flatMap(([game, options, count, levels]) =>
  Array.from({ length: count }, (_, index) =>
    playThrough(
      { game, options, deal: index + 1 },
      playerAt(game, options, levels[index % levels.length]),
    ),
  ),
);
writeList('playthroughs.json', playthroughs);

// This script runs on Electron as Node; the app that it starts must not.
delete process.env.ELECTRON_RUN_AS_NODE;
const { accounts, keepsakes } = await writeRecord(path.join(folder, 'record.db'), playthroughs);
writeList('record.json', accounts);
fs.writeFileSync(path.join(folder, 'keepsakes.json'), `${JSON.stringify(keepsakes)}\n`);
