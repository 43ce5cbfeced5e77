// npm start [-- options, as for the `parlour` command]
import { readScriptArguments } from './setup/arguments.mjs';
import { ensureBuilt } from './setup/bundle.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { launch } from './setup/launch.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { announce } from './setup/run.mjs';

const switches = readScriptArguments();
await ensurePackages();
const electron = ensureElectron();
await ensureBuilt();

announce('Opening Parlour');
launch(electron, switches);
