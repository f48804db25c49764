// The npm packages that a bundle contains, by package-lock.json.
import { readFileSync } from 'node:fs';
import { inputsOf } from '../compile.js';
import { licenceTexts } from './texts.js';

/** @import { Component } from './notices.js' */

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * @param {string[]} scripts The files at which the bundles start.
 * @returns {Promise<Component[]>}
 */
export async function packagesOf(scripts) {
  const locked = readJson('package-lock.json').packages;
  const inputs = (await Promise.all(scripts.map(inputsOf))).flat();
  const folders = new Set(inputs.flatMap((path) => path.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, repository } = readJson(`${folder}/package.json`);
    const { version, license: licence = '' } = locked[folder];
    return {
      name: `${name} ${version}`,
      licence,
      source: (repository?.url ?? repository)?.replace(/^git(\+https)?:/, 'https:'),
      texts: licenceTexts({ folder, licence, holders: `The ${name} developers` }),
    };
  });
}
