import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../build/setup/run.mjs';

/** All the source but the catalogues themselves. */
export function sourceText() {
  return ['shared', 'electron', 'renderer']
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(root, folder), { recursive: true })
        .map((file) => path.join(folder, file)),
    )
    .filter((file) => /\.(ts|svelte)$/.test(file) && !file.startsWith(path.join('shared', 'words')))
    .map((file) => fs.readFileSync(path.join(root, file), 'utf8'))
    .join('\n');
}

/**
 * The keys that the source neither writes out nor could build. A template such as `mark.${mark}`
 * builds a key only if the part left open is itself a code in the source.
 */
export function unusedKeys(keys, source) {
  const codes = new Set(source.match(/(?<=')[\w.-]+(?=')|\w+(?=[:,])|\b\d+\b/g));
  const templates = source.match(/(?<=\b(?:t|phrase)\(\s*`)[^`]+/g) ?? [];
  const patterns = templates.map((template) => {
    const fixed = template.split(/\$\{.*?\}/).map((part) => part.replaceAll('.', '\\.'));
    return new RegExp(`^${fixed.join('([^.]+)')}$`);
  });
  const isCode = (part) => codes.has(part);
  const isBuilt = (key) => patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isCode));
  return keys.filter((key) => !codes.has(key) && !isBuilt(key));
}
