// Defines <drawn-figure>, a still picture. judge/catalog/pictures/figure.py writes it:
//
//   data-kind      which module draws it: see kinds.js
//   data-picture   JSON for that module's `figure`
//   <svg>          empty, and as large as the drawing will be, so that the page does not move
//   <span>         the picture in words, shown if it cannot be drawn
import { loadKind } from "./kinds.js";

class DrawnFigure extends HTMLElement {
  async connectedCallback() {
    try {
      const { figure } = await loadKind(this.dataset.kind ?? "");
      const frame = /** @type {SVGSVGElement} */ (this.querySelector("svg"));
      const room = { width: frame.width.baseVal.value, height: frame.height.baseVal.value };
      const drawing = figure(JSON.parse(this.dataset.picture ?? ""), room);
      drawing.setAttribute("width", `${room.width}`);
      drawing.setAttribute("height", `${room.height}`);
      frame.replaceWith(drawing);
    } catch (error) {
      this.classList.add("undrawn");
      console.warn("A figure is shown as words, because it could not be drawn.", error);
    }
  }
}

customElements.define("drawn-figure", DrawnFigure);
