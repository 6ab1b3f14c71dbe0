// The state of the whole page: the rows, where the reviewer stands, and what can be undone.

import { pointerOf } from "../data/paths.js";
import { References } from "../schema/references.js";
import { pathAfter } from "./edits.js";
import { INVALID, Queue, TO_CHECK } from "./queue.js";
import { Row } from "./row.js";
import { Store } from "./storage.js";

export class Review {
  list = TO_CHECK;
  #queue;
  #onChange;
  #done = [];
  #undone = [];

  constructor(job, onChange) {
    this.references = new References(job.get("schema"), job.get("dialect"), job.get("documents"));
    this.rows = job.get("rows").map((source) => new Row(source, this.references));
    this.#queue = new Queue(this.rows);
    for (const row of this.rows) if (row.label) row.restore(row.start);
    this.otherLabels = job.get("other_labels");
    this.#onChange = onChange;
    this.store = new Store(this.rows, (row) => {
      // Undoing past another tab's change would discard it.
      this.#done = this.#done.filter((change) => change.entry.row !== row);
      this.#undone = this.#undone.filter((change) => change.entry.row !== row);
      this.#refresh();
    });
  }

  get row() {
    return this.entry.row;
  }

  get field() {
    return this.row.fieldNear(this.path);
  }

  /** The field that an entry of the queue has become, if it has not been removed. */
  fieldOf({ row, path }) {
    if (this.list === INVALID && row.isInvalid) return row.fieldNear(row.problems[0].path);
    const now = pathAfter(row.state.edits, path);
    return path.length === 0 ? row.fieldNear(path) : now && row.fields.get(pointerOf(now));
  }

  showList(list) {
    this.list = list;
    this.entries = this.#queue.entriesIn(list);
    this.open(this.entries[0] ?? this.entry ?? this.#queue.first);
  }

  open(entry) {
    this.entry = entry;
    this.focus(this.fieldOf(entry)?.path ?? entry.path);
  }

  focus(path) {
    this.path = path;
    this.#onChange();
  }

  moveInQueue(step) {
    const { rank } = this.entry;
    const entry =
      step > 0
        ? this.entries.find((each) => each.rank > rank)
        : this.entries.findLast((each) => each.rank < rank);
    if (entry) this.open(entry);
  }

  moveInRow(step) {
    const fields = [...this.row.fields.values()];
    this.focus((fields[fields.indexOf(this.field) + step] ?? this.field).path);
  }

  edit(edit, pathAfterwards = edit.path) {
    this.#change({ edits: [...this.row.state.edits, edit] });
    this.path = pathAfterwards;
    this.#refresh();
  }

  /** Goes on to the next value in another document. */
  confirm() {
    if (!this.row.state.confirmed) this.#change({ confirmed: true });
    this.entries = this.#queue.entriesIn(this.list);
    const others = this.entries.filter(({ row }) => row !== this.row);
    this.open(others.find(({ rank }) => rank > this.entry.rank) ?? others[0] ?? this.entry);
  }

  withdraw() {
    if (this.row.state.confirmed) this.#change({ confirmed: false });
    this.#refresh();
  }

  /** False if there is nothing to undo. */
  undo() {
    return this.#travel(this.#done, this.#undone);
  }

  redo() {
    return this.#travel(this.#undone, this.#done);
  }

  #snapshot(entry, path) {
    return { entry, path, state: entry.row.state };
  }

  #change(parts) {
    this.#done.push(this.#snapshot(this.entry, this.path));
    this.#undone = [];
    this.#setState({ ...this.row.state, ...parts });
  }

  #travel(from, to) {
    if (from.length === 0) return false;
    const { entry, path, state } = from.pop();
    to.push(this.#snapshot(entry, path));
    Object.assign(this, { entry, path });
    this.#setState(state);
    this.#refresh();
    return true;
  }

  #setState(state) {
    this.row.restore(state);
    this.store.write(this.row);
  }

  #refresh() {
    this.entries = this.#queue.entriesIn(this.list);
    this.#onChange();
  }
}
