import fs from 'node:fs';
import path from 'node:path';
import { manifestOf, root, stop } from './run.mjs';

const USER_DATA = '--user-data-dir';
const LANGUAGE = '--lang';

const HELP = `Usage: parlour [options] [-- switches for Electron]

${manifestOf(root).description}.

Options:
  --user-data-dir DIR  Keep the record and settings in DIR, which is made if need be
  --lang TAG           Take TAG, such as fr, for the system's language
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

/** @param {string | undefined} tag */
function checkLanguage(tag) {
  if (tag && /^[a-z]{2,3}([-_]\w+)*$/i.test(tag)) return tag;
  return stop(`${LANGUAGE} needs a language's tag, as in ${LANGUAGE}=fr`);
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
    const [name, ...rest] = arg.split('=');
    const takeValue = () => (rest.length > 0 ? rest.join('=') : waiting.shift());
    if (arg === '--') {
      strict = false;
    } else if (name === USER_DATA) {
      switches.push(`${USER_DATA}=${makeUserDataFolder(takeValue(), typedIn)}`);
    } else if (name === LANGUAGE) {
      switches.push(`${LANGUAGE}=${checkLanguage(takeValue())}`);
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
