// The crates that a build contains, by Cargo.lock.
import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { licenceTexts } from './texts.js';

/** @import { Component } from './notices.js' */

/**
 * What `cargo metadata` says of a package.
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source Null for our own crates.
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string[]} authors
 * @property {string} manifest_path
 */

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync('cargo', [...args, '--locked', '--quiet'], { encoding: 'utf8', maxBuffer: 2 ** 28 });

/**
 * Macros and build scripts only run in the compiler, so they are left out.
 * @type {(root: string, target: string) => Set<string>} Such as `serde v1.0.0`.
 */
function linkedInto(root, target) {
  const edges = '--edges=normal,no-proc-macro';
  const tree = cargo('tree', `--package=${root}`, `--target=${target}`, edges, '--prefix=none');
  return new Set(tree.match(/^\S+ v\S+/gm));
}

/** @type {(crate: Crate) => Component} */
function component({ name, version, license, repository, authors, manifest_path }) {
  // Older crates write `MIT/Apache-2.0`.
  const licence = (license ?? '').replace(/ *\/ */g, ' OR ');
  const names = authors.map((author) => author.replace(/ *<.*>/, ''));
  const holders = names.join(', ') || `The ${name} developers`;
  return {
    name: `${name} ${version}`,
    licence,
    source: repository,
    texts: licenceTexts({ folder: dirname(manifest_path), licence, holders }),
  };
}

/**
 * @param {string} root The package that is built.
 * @param {Record<string, string>} systems The name of the system for each of Rust's targets.
 * @returns {Component[]}
 */
export function cratesOf(root, systems) {
  const targets = Object.keys(systems);
  const filters = targets.map((target) => `--filter-platform=${target}`);
  /** @type {{packages: Crate[]}} */
  const { packages } = JSON.parse(cargo('metadata', '--format-version=1', ...filters));
  const builds = targets.map((target) => ({ target, linked: linkedInto(root, target) }));
  return packages.flatMap((crate) => {
    const users = builds.filter(({ linked }) => linked.has(`${crate.name} v${crate.version}`));
    if (crate.source === null || users.length === 0) return [];
    const only = users.length < builds.length ? users.map(({ target }) => systems[target]) : [];
    return { ...component(crate), only: only.join(' and ') };
  });
}
