import fs from 'node:fs';
import path from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { root } from '../../build/setup/run.mjs';

/** All the source but the catalogues themselves. */
export function sourceText(isWanted = () => true) {
  return ['shared', 'electron', 'renderer']
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(root, folder), { recursive: true })
        .map((file) => path.join(folder, file)),
    )
    .filter(
      (file) =>
        /\.(ts|svelte|json)$/.test(file) && !/^shared.*\bwords\b/.test(file) && isWanted(file),
    )
    .map((file) => fs.readFileSync(path.join(root, file), 'utf8'))
    .join('\n');
}

/**
 * The keys that the source neither writes out nor could build. A template such as `mark.${mark}`
 * builds a key only if the part left open is itself a code in the source.
 */
export function unusedKeys(keys, source) {
  const codes = new Set(
    source.match(/(?<=')[\w.-]+(?=')|(?<="idea":")[\w-]+|\w+(?=[:,])|\b\d+\b/g),
  );
  const templates = source.match(/(?<=\b(?:t|phrase)\(\s*`)[^`]+/g) ?? [];
  const patterns = templates.map((template) => {
    const fixed = template.split(/\$\{.*?\}/).map((part) => part.replaceAll('.', '\\.'));
    return new RegExp(`^${fixed.join('([^.]+)')}$`);
  });
  const isCode = (part) => codes.has(part);
  const isBuilt = (key) => patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isCode));
  return keys.filter((key) => !codes.has(key) && !isBuilt(key));
}

const flattened = (elements) =>
  elements.flatMap((element) => [
    element,
    ...flattened(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => flattened(value)),
  ]);

const namesOf = (message, ...types) => {
  const elements = flattened(parse(message)).filter(({ type }) => types.includes(type));
  return [...new Set(elements.map(({ value }) => value))].sort();
};

export const parametersIn = (message) =>
  namesOf(message, TYPE.argument, TYPE.number, TYPE.plural, TYPE.select);

/** How a translation's messages fail to match the English ones. */
export function mismatches(messages, english) {
  const strays = Object.keys(messages).filter((key) => !(key in english));
  const faults = Object.entries(english).flatMap(([key, original]) => {
    if (!messages[key]) return `${key} is missing`;
    const [ours, theirs] = [messages[key], original].map((message) =>
      [...parametersIn(message), ...namesOf(message, TYPE.tag).map((tag) => `<${tag}>`)].join(),
    );
    return ours === theirs ? [] : `${key} has [${ours}], not [${theirs}]`;
  });
  return [...faults, ...strays.map((key) => `${key} is not in English`)];
}
