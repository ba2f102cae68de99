// A*'s estimates of the moves left. Each is worked out from the piece's moves.

const straight = (dx, dy) => Math.sqrt(dx * dx + dy * dy);
const bothAxes = (dx, dy) => Math.abs(dx) + Math.abs(dy);
const oneAxis = (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy));

/** By name: `h(dx, dy)`, and whether it is proved never to be too high for these moves. */
export function estimates(moves) {
  const [length, both, one] = [straight, bothAxes, oneAxis].map((measure) =>
    Math.max(...moves.map((move) => measure(...move))),
  );
  const changesColour = moves.every((move) => bothAxes(...move) % 2 === 1);

  function tight(dx, dy) {
    const least = Math.ceil(Math.max(oneAxis(dx, dy) / one, bothAxes(dx, dy) / both));
    return changesColour ? least + ((least + bothAxes(dx, dy)) % 2) : least;
  }

  return {
    straight: { h: (dx, dy) => straight(dx, dy) / length, admissible: true },
    tight: { h: tight, admissible: true, deeperFirst: true },
    euclidean: { h: straight, admissible: length <= 1 },
    manhattan: { h: bothAxes, admissible: both <= 1 },
  };
}
