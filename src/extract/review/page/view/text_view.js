// The document, with its values marked. Of a long one, only a stretch is in the page at a time.

import { byId, counted, element } from "./dom.js";

/** In UTF-16 units. */
const STRETCH = 12_000;
const OVERLAP = 500;
/** How many values on each side of the current one are marked too. */
const NEIGHBOURS = 100;

export class TextView {
  #review;
  #pane = byId("reader");
  #box = byId("text");
  #row;
  #path;
  #start = 0;
  #end = 0;
  #found = null;

  constructor(review) {
    this.#review = review;
    byId("earlier").onclick = () => this.#turn(-1);
    byId("later").onclick = () => this.#turn(1);
  }

  draw() {
    const { row, field, path } = this.#review;
    const isSameRow = row === this.#row;
    // A selection outlasts a move to the field that is to take it.
    const selected = isSameRow ? this.selectedSpan : null;
    const hasMoved = !isSameRow || path !== this.#path;
    [this.#row, this.#path, this.#found] = [row, path, null];
    if (!isSameRow) this.#startAt(0);
    const target = selected ?? (hasMoved ? row.spanOf(field) : null);
    this.#show(target);
    if (selected) this.select(selected);
    else if (target) this.#reveal(".current");
  }

  /** Marks a match of a search, or none. */
  showFound(span) {
    this.#found = span;
    this.#show(span);
    this.#reveal(".found");
  }

  /** The part of the document that is selected, or null. */
  get selectedSpan() {
    const selection = getSelection();
    if (selection.isCollapsed) return null;
    const range = selection.getRangeAt(0);
    const offsetOf = (node, offset) => {
      const before = new Range();
      before.selectNodeContents(this.#box);
      const side = before.comparePoint(node, offset);
      if (side !== 0) return side < 0 ? this.#start : this.#end;
      before.setEnd(node, offset);
      return this.#start + before.toString().length;
    };
    const start = offsetOf(range.startContainer, range.startOffset);
    const end = offsetOf(range.endContainer, range.endOffset);
    return start < end ? [start, end] : null;
  }

  select([start, end]) {
    getSelection().setBaseAndExtent(...this.#pointAt(start), ...this.#pointAt(end));
  }

  /** Moves the selection's end by a word. With no selection, it starts from the current value. */
  extendSelection(direction) {
    const span = this.selectedSpan ?? this.#row.spanOf(this.#review.field);
    if (!span) return;
    if (!this.selectedSpan) {
      this.#show(span);
      this.select(span);
    }
    getSelection().modify("extend", direction, "word");
  }

  scroll(direction) {
    const before = this.#pane.scrollTop;
    this.#pane.scrollTop += direction * 0.85 * this.#pane.clientHeight;
    if (this.#pane.scrollTop === before) this.#turn(direction);
  }

  #turn(direction) {
    if (byId(direction < 0 ? "earlier" : "later").hidden) return;
    this.#startAt(this.#start + direction * (STRETCH - OVERLAP));
    this.#show(null);
    if (direction < 0) this.#pane.scrollTop = this.#pane.scrollHeight;
  }

  #startAt(offset) {
    const { text } = this.#row;
    const whole = (at) => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at);
    this.#start = whole(Math.max(0, Math.min(offset, text.length - STRETCH)));
    this.#end = whole(Math.min(text.length, this.#start + STRETCH));
    this.#pane.scrollTop = 0;
  }

  #show(target) {
    if (target && (target[0] < this.#start || target[1] > this.#end)) {
      const spare = Math.max(0, STRETCH - (target[1] - target[0]));
      this.#startAt(target[0] - Math.floor(spare / 2));
    }
    const { text } = this.#row;
    const note = (id, count) =>
      Object.assign(byId(id), {
        hidden: count === 0,
        textContent: counted(count, `${id} character`),
      });
    note("earlier", this.#start);
    note("later", text.length - this.#end);
    this.#box.replaceChildren(...this.#pieces());
  }

  /** Spans may overlap, so the text is cut at every end, and a piece takes the first that covers it. */
  #pieces() {
    const marks = this.#marks();
    const clamp = (at) => Math.min(Math.max(at, this.#start), this.#end);
    const ends = [this.#start, this.#end, ...marks.flatMap(({ span }) => span.map(clamp))];
    const cuts = [...new Set(ends)].sort((a, b) => a - b);
    return cuts.slice(1).map((end, i) => {
      const piece = this.#row.text.slice(cuts[i], end);
      const mark = marks.find(({ span }) => span[0] <= cuts[i] && end <= span[1]);
      if (!mark) return piece;
      const onclick = () => mark.path && !this.selectedSpan && this.#review.focus(mark.path);
      return element(`mark.${mark.kind}`, { onclick }, piece);
    });
  }

  #marks() {
    const { row, field: current } = this.#review;
    const fields = [...row.fields.values()];
    const index = fields.indexOf(current);
    const others = fields
      .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS)
      .map((field) => {
        return { kind: "other", span: row.spanOf(field), path: field.path };
      });
    return [
      { kind: "found", span: this.#found },
      { kind: "current", span: row.spanOf(current) },
      ...others,
    ].filter(({ span }) => span && span[0] < this.#end && span[1] > this.#start);
  }

  #reveal(selector) {
    const mark = this.#box.querySelector(selector);
    if (!mark) return;
    const [inner, outer] = [mark, this.#pane].map((node) => node.getBoundingClientRect());
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      this.#pane.scrollTop += inner.top - outer.top - outer.height / 3;
    }
  }

  #pointAt(offset) {
    const nodes = document.createTreeWalker(this.#box, NodeFilter.SHOW_TEXT);
    let left = Math.min(offset, this.#end) - this.#start;
    while (nodes.nextNode() && left > nodes.currentNode.length) left -= nodes.currentNode.length;
    return [nodes.currentNode, left];
  }
}
