#!/usr/bin/env node
// The `parlour` command of an npm install, where the app is already built.
import { readArguments } from './setup/arguments.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { launch } from './setup/launch.mjs';
import { checkNode } from './setup/system.mjs';

const switches = readArguments(process.argv.slice(2), { typedIn: process.cwd(), strict: true });
checkNode();
launch(ensureElectron(), switches);
