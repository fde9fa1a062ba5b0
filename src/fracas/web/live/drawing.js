// From the tags that the server sends (see changes.py) to elements. What a redraw leaves alone is
// the same object as before, so Vue passes over it.
import { h, shallowRef } from "vue";

const LATER = 600; // ms
const EMPTY = /^(input|br|hr|img|col|wbr)\b|\/$/;
const ATTRIBUTE = /\s([^\s=/]+)(?:="([^"]*)")?/g;
const ESCAPES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };
const plain = (text) => text.replace(/&(amp|lt|gt|#34|#39);/g, (it) => ESCAPES[it]);

function opened(opening, start) {
  const attributes = {};
  for (const [, name, value] of opening.matchAll(ATTRIBUTE)) attributes["^" + name] = plain(value ?? "");
  const name = opening.match(/^[\w-]+/)[0];
  return { name, attributes, start, children: [], kind: `${name} ${attributes["^data-key"] ?? attributes["^name"]}` };
}

export class Drawing {
  tags = [];
  begun = []; // beside each tag, the element that it begins

  // Gives the outermost elements.
  change(changes) {
    const { tags, begun } = this;
    Object.assign(this, { tags: [], begun: [], open: [{ children: [] }] });
    for (const change of changes) {
      if (typeof change === "string") this.read(change);
      else {
        for (let [at, end] = change; at < end; ) {
          const whole = begun[at];
          if (whole && at + whole.length <= end) {
            for (const last = at + whole.length; at < last; at++) this.keep(tags[at], begun[at]);
            this.append(whole);
            this.appendText();
          } else this.read(tags[at++]);
        }
      }
    }
    return this.open[0].children;
  }

  read(tag) {
    const inside = tag.slice(0, tag.indexOf(">"));
    const element = inside[0] === "/" ? null : opened(inside, this.tags.length);
    this.keep(tag, element);
    if (element) this.open.push(element);
    if (!element || EMPTY.test(inside)) {
      const whole = this.open.pop();
      whole.length = this.tags.length - whole.start;
      this.append(whole);
    }
    this.appendText();
  }

  keep(tag, element) {
    this.tags.push(tag);
    this.begun.push(element);
  }

  append(child) {
    this.open.at(-1).children.push(child);
  }

  // That which follows the latest tag.
  appendText() {
    const tag = this.tags.at(-1);
    if (!tag.endsWith(">")) this.append(plain(tag.slice(tag.indexOf(">") + 1)));
  }
}

// An element lives on in the one of the same kind, and the same place among its kind.
export function pieces(children) {
  const counts = new Map();
  return children.map((of) => {
    if (typeof of === "string") return of;
    counts.set(of.kind, (counts.get(of.kind) ?? 0) + 1);
    return h("^data-later" in of.attributes ? Later : Piece, { of, key: `${of.kind} ${counts.get(of.kind)}` });
  });
}

const Piece = ({ of }) => h(of.name, of.attributes, pieces(of.children));
Piece.props = ["of"];

// While one with `data-later` is out of sight, what is in it waits, so that what is in sight comes
// sooner. Nothing in it may have a handler of its own, since those are numbered anew each time.
const Later = {
  props: ["of"],
  inject: ["settle"],
  setup: ({ of }) => ({ within: shallowRef(of.children) }),
  render() {
    return h(this.of.name, this.of.attributes, pieces(this.within));
  },
  mounted() {
    this.watcher = new IntersectionObserver((entries) => {
      this.hidden = !entries.at(-1).isIntersecting;
      if (!this.hidden) this.catchUp();
    });
    this.watcher.observe(this.$el);
  },
  unmounted() {
    this.watcher.disconnect();
    clearTimeout(this.timer);
  },
  watch: {
    of() {
      if (this.hidden) this.timer ??= setTimeout(this.catchUp, LATER);
      else this.within = this.of.children;
    },
  },
  methods: {
    catchUp() {
      clearTimeout(this.timer);
      this.timer = null;
      this.within = this.of.children;
      this.$nextTick(this.settle);
    },
  },
};
