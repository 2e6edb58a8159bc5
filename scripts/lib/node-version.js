// Old versions of Node must be able to parse this file, so it keeps to old syntax.

/**
 * @param {string} version Such as `20.19.1`.
 * @param {string} range The `engines.node` of package.json, such as `>=20.19`.
 * @returns {string | undefined} What to tell the user when the version is too old.
 */
export function nodeVersionProblem(version, range) {
  const floor = range.replace('>=', '');
  const [major, minor] = version.split('.').map(Number);
  const [floorMajor, floorMinor] = floor.split('.').map(Number);
  if (major > floorMajor || (major === floorMajor && minor >= floorMinor)) return undefined;
  return `Animalerie demande Node.js ${floor} ou plus récent (version installée : ${version}). Mettez-le à jour : https://nodejs.org`;
}
