// Draws curves of time against size on log axes, each labelled where it ends.
import { shape } from "../pictures/svg.js";

const LINE = 14;
const AFTER_TIME = 2;
const STYLES = 5;

function showTime(ms) {
  const [value, unit] = ms >= 999.5 ? [ms / 1000, "s"] : [ms, "ms"];
  return `${Number(value.toPrecision(value >= 99.5 ? 3 : 2))} ${unit}`;
}

export const showPoint = ({ cpu_ms, cut_off }) => `${cut_off ? "over " : ""}${showTime(cpu_ms)}`;

const add = (parent, name, attributes, ...text) => parent.appendChild(shape(name, attributes, ...text));

/** Maps values to pixels from `start` to `end`, with ticks at powers of ten at least `gap` apart. */
function logScale(values, start, end, gap, margin = 0) {
  const low = Math.log10(Math.min(...values)) - margin;
  const high = Math.max(Math.log10(Math.max(...values)) + margin, low + 1);
  const decade = (end - start) / (high - low);
  const ticks = [];
  for (let power = Math.ceil(low); power <= high; power += Math.ceil(gap / Math.abs(decade))) ticks.push(10 ** power);
  return Object.assign((value) => start + (Math.log10(value) - low) * decade, { ticks });
}

/** Gives the width of a label's text as if all of it were bold, which is the most that it takes. */
function ruler(svg) {
  const { fontSize, fontFamily } = getComputedStyle(svg);
  const context = document.createElement("canvas").getContext("2d");
  context.font = `bold ${fontSize} ${fontFamily}`;
  return (text) => context.measureText(text).width + AFTER_TIME;
}

function wrap(words, fits) {
  const lines = [];
  for (const word of words) {
    if (lines.length && fits(`${lines.at(-1)} ${word}`)) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

/** Moves labels apart, keeping their order, and inside the picture. */
function spread(labels, height) {
  labels.sort((a, b) => a.top - b.top);
  let edge = 0;
  for (const label of labels) {
    label.top = Math.max(label.top, edge);
    edge = label.top + label.height;
  }
  edge = height;
  for (const label of labels.toReversed()) edge = label.top = Math.min(label.top, edge - label.height);
}

/** The first curve is the learner's. The picture is taller than `height` if its labels need that. */
export function drawPlot(svg, curves, sizeLabel, width, height) {
  const labels = curves
    .map((curve, index) => ({ curve, last: curve.points.at(-1), style: index ? (index - 1) % STYLES : "yours" }))
    .filter(({ last }) => last);
  svg.replaceChildren();
  if (!labels.length) return svg.setAttribute("height", 0);

  // A curve that stops short says where, or it would seem quicker than those that went further.
  const largest = Math.max(...labels.map(({ last }) => last.size));
  for (const label of labels) {
    const { size } = label.last;
    label.time = showPoint(label.last) + (size < largest ? ` at ${size.toLocaleString("en")}` : "");
  }
  const widthOf = ruler(svg);
  const longest = Math.max(...labels.map(({ curve, time }) => widthOf(`${time} ${curve.title}`)));
  const room = Math.min(longest, width * (width < 480 ? 0.34 : 0.42));
  for (const label of labels) {
    label.lines = wrap([label.time, ...label.curve.title.split(" ")], (line) => widthOf(line) <= room);
    label.height = label.lines.length * LINE + 2;
  }
  height = Math.max(height, labels.reduce((sum, label) => sum + label.height, 2 * LINE));
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.setAttribute("height", height);

  const [right, top, bottom] = [width - room - 18, 6, height - 2 * LINE - 4];
  const points = curves.flatMap((curve) => curve.points);
  const y = logScale(points.map(({ cpu_ms }) => cpu_ms), bottom, top, 18, 0.15);
  const left = Math.max(...y.ticks.map((ms) => widthOf(showTime(ms)))) + 6;
  const x = logScale(points.map(({ size }) => size), left, right, 44);
  for (const ms of y.ticks) {
    add(svg, "line", { class: "grid", x1: left, x2: right, y1: y(ms), y2: y(ms) });
    add(svg, "text", { x: left - 6, y: y(ms), "text-anchor": "end" }, showTime(ms));
  }
  for (const size of x.ticks) {
    add(svg, "line", { class: "grid", x1: x(size), x2: x(size), y1: top, y2: bottom });
    add(svg, "text", { x: x(size), y: bottom + 10, "text-anchor": "middle" }, size.toLocaleString("en"));
  }
  const axes = width < 480 ? "" : " · CPU time of one call · log scales";
  add(svg, "text", { x: left, y: height - 7 }, `Size: ${sizeLabel}${axes}`);

  for (const label of labels) label.top = y(label.last.cpu_ms) - LINE / 2;
  // The learner's thick line goes underneath, so that an approach on top of it still shows.
  const inOrder = [...labels];
  spread(labels, height - LINE);
  for (const { curve, last, style, lines, time, top: at } of inOrder) {
    const group = add(svg, "g", { class: "curve", "data-style": style });
    const middle = at + LINE / 2;
    add(group, "polyline", { class: "line", points: curve.points.map((p) => `${x(p.size)},${y(p.cpu_ms)}`).join(" ") });
    add(group, "line", { class: "leader", x1: x(last.size), y1: y(last.cpu_ms), x2: right + 15, y2: middle });
    for (const point of curve.points) {
      const look = point.cut_off ? { class: "cut-off", r: 4 } : { r: style === "yours" ? 3 : 2 };
      const dot = add(group, "circle", { cx: x(point.size), cy: y(point.cpu_ms), ...look });
      add(dot, "title", {}, `${curve.title}: ${showPoint(point)} at size ${point.size.toLocaleString("en")}`);
    }
    const text = add(group, "text", { x: right + 18, y: middle });
    add(text, "tspan", { class: "time" }, time);
    add(text, "tspan", { dx: AFTER_TIME }, `${lines[0].slice(time.length)} `);
    for (const line of lines.slice(1)) add(text, "tspan", { x: right + 18, dy: LINE }, `${line} `);
  }
}
