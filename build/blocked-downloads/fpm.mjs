#!/usr/bin/env node
// Makes the deb. The packager calls this as it would fpm, which it would have to download.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { run, stop } from '../setup/run.mjs';

const TEXT = /** @type {const} */ ({ type: 'string' });

// An option that is not listed is refused, so that none from a later packager is lost unseen.
const { values: options, positionals: copies } = parseArgs({
  allowPositionals: true,
  options: {
    package: TEXT,
    name: TEXT,
    version: TEXT,
    architecture: TEXT,
    maintainer: TEXT,
    depends: { type: 'string', short: 'd', multiple: true, default: [] },
    category: TEXT,
    'deb-priority': TEXT,
    url: TEXT,
    description: TEXT,
    'after-install': TEXT,
    'after-remove': TEXT,
    'deb-compression': TEXT,
    // These say nothing that the deb needs.
    'input-type': { type: 'string', short: 's' },
    'output-type': { type: 'string', short: 't' },
    force: { type: 'boolean' },
    vendor: TEXT,
    license: TEXT,
    iteration: TEXT,
    log: TEXT,
  },
});

/** @param {Exclude<keyof typeof options, 'depends' | 'force'>} name */
function option(name) {
  return options[name] ?? stop(`The packager gave no --${name}.`);
}

/**
 * @param {string} tree
 * @returns {string[]} the files copied, relative to the tree
 */
function copyFiles(tree) {
  for (const copy of copies) {
    const at = copy.lastIndexOf('=');
    const target = path.join(tree, copy.slice(at + 1));
    fs.cpSync(copy.slice(0, at), target, { recursive: true, verbatimSymlinks: true });
  }
  const entries = fs.readdirSync(tree, { recursive: true, encoding: 'utf8' });
  return entries.filter((entry) => fs.lstatSync(path.join(tree, entry)).isFile()).sort();
}

/**
 * @param {string} tree
 * @param {readonly string[]} files
 */
function writeControlFiles(tree, files) {
  let kibibytes = 0;
  let sums = '';
  for (const file of files) {
    const content = fs.readFileSync(path.join(tree, file));
    kibibytes += Math.ceil(content.length / 1024);
    sums += `${createHash('md5').update(content).digest('hex')}  ${file}\n`;
  }
  const control = `Package: ${option('name')}
Version: ${option('version')}
Architecture: ${option('architecture')}
Maintainer: ${option('maintainer')}
Installed-Size: ${kibibytes}
Depends: ${options.depends.join(', ')}
Section: ${option('category')}
Priority: ${option('deb-priority')}
Homepage: ${option('url')}
Description: ${option('description')}
`;

  const folder = path.join(tree, 'DEBIAN');
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'control'), control);
  fs.writeFileSync(path.join(folder, 'md5sums'), sums);
  const scripts = { postinst: option('after-install'), postrm: option('after-remove') };
  for (const [name, source] of Object.entries(scripts)) {
    fs.writeFileSync(path.join(folder, name), fs.readFileSync(source), { mode: 0o755 });
  }
}

const tree = fs.mkdtempSync(path.join(os.tmpdir(), 'parlour-deb-'));
process.on('exit', () => fs.rmSync(tree, { recursive: true }));

writeControlFiles(tree, copyFiles(tree));
// Every user must be able to read it, whatever the umask of whoever built it.
run('chmod', ['-R', 'u=rwX,go=rX', tree]);
// dpkg-deb's own variable, which -Z would otherwise overrule.
const compression = process.env.DPKG_DEB_COMPRESSOR_TYPE ?? option('deb-compression');
run('dpkg-deb', ['--root-owner-group', `-Z${compression}`, '--build', tree, option('package')]);
