import { ensureBuilt } from './bundle.mjs';
import { asNode, ensureElectron } from './electron.mjs';
import { ensurePackages } from './packages.mjs';
import { runWithDisplay } from './system.mjs';

/**
 * Runs a TypeScript file on Electron's Node, with the app built and a display to open it on.
 * @param {string} script
 */
export async function runScriptWithApp(script) {
  await ensurePackages();
  const electron = ensureElectron();
  await ensureBuilt();
  runWithDisplay(electron, [script, ...process.argv.slice(2)], asNode());
}
