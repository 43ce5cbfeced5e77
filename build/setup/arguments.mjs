import fs from 'node:fs';
import path from 'node:path';
import { manifestOf, root, stop } from './run.mjs';

const USER_DATA = '--user-data-dir';

const HELP = `Usage: parlour [options] [-- switches for Electron]

${manifestOf(root).description}.

Options:
  --user-data-dir DIR  Keep the record and settings in DIR, which is made if need be
  --disable-gpu        Draw in software, if the window is blank or flickers
  --no-sandbox         Run without Chromium's sandbox, where the system cannot give one
  -v, --version        Print the version
  -h, --help           Print this help`;

const PASSED_ON = /^--(disable-gpu|no-sandbox|remote-debugging-port=\d+)$/;

/**
 * @param {string} text
 * @returns {never}
 */
function answer(text) {
  console.log(text);
  process.exit(0);
}

/**
 * Given a folder that it cannot make, Electron would quietly open the usual record instead.
 * @param {string | undefined} name
 * @param {string} typedIn
 */
function makeUserDataFolder(name, typedIn) {
  if (!name || name.startsWith('-')) stop(`${USER_DATA} needs a folder, as in ${USER_DATA}=cards`);
  const folder = path.resolve(typedIn, name);
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch (error) {
    const cause = fs.existsSync(folder) ? 'it is a file' : String(error);
    stop(`Parlour cannot keep its record in ${folder}: ${cause}.`);
  }
  return folder;
}

/**
 * Answers --help and --version, and turns the rest into switches for Electron.
 * @param {readonly string[]} args
 * @param {object} how
 * @param {string} how.typedIn the folder that relative paths start from
 * @param {boolean} how.strict whether to refuse what the help does not list
 */
export function readArguments(args, { typedIn, strict }) {
  if (args.includes('--help') || args.includes('-h')) answer(HELP);
  if (args.includes('--version') || args.includes('-v')) answer(manifestOf(root).version);

  const waiting = [...args];
  const switches = [];
  for (let arg = waiting.shift(); arg !== undefined; arg = waiting.shift()) {
    if (arg === '--') {
      strict = false;
    } else if (arg === USER_DATA || arg.startsWith(`${USER_DATA}=`)) {
      const name = arg === USER_DATA ? waiting.shift() : arg.slice(USER_DATA.length + 1);
      switches.push(`${USER_DATA}=${makeUserDataFolder(name, typedIn)}`);
    } else if (!strict || PASSED_ON.test(arg)) {
      switches.push(arg);
    } else {
      stop(`Parlour has no option "${arg}". Try: parlour --help`);
    }
  }
  return switches;
}

/** For `npm start` and `npm run dev`, which npm runs in the project wherever they were typed. */
export function readScriptArguments() {
  return readArguments(process.argv.slice(2), {
    typedIn: process.env.INIT_CWD ?? process.cwd(),
    strict: false,
  });
}
