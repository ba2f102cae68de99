// Finds the module that draws a kind by the kind's name, so a new kind is one new file.
// "grid" is ./grid.js. A name may include a folder, which keeps "values/grid" apart from it.

/** @typedef {{ width: number, height: number }} Room In pixels. */

/**
 * @typedef {object} Kind
 * @property {(picture: any, room: Room) => SVGElement} figure Draws it still, in `room`.
 * @property {(picture: any) => object} [render] Gives a scene to step through: see player.js.
 */

/**
 * @param {string} name
 * @returns {Promise<Kind>}
 */
export async function loadKind(name) {
  if (!/^[a-z-]+(\/[a-z-]+)*$/.test(name)) throw new Error(`"${name}" is not a kind of picture.`);
  return import(`./${name}.js`);
}
