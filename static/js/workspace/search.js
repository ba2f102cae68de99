// Watch the search. The editorial arrives after the page, so its board is an element that starts itself.
import { createPlayer } from "../search/player.js";

class SearchBoard extends HTMLElement {
  connectedCallback() {
    this.replaceChildren(createPlayer(JSON.parse(this.dataset.setting)));
  }
}

export const setUp = () => customElements.define("search-board", SearchBoard);
