// Shows the HTML that the server has drawn, and reports what is done to it (see events.py).
// Vue patches only what differs, so a redraw keeps the focus, the scroll and any half-typed text.
import { h, markRaw } from "vue";
import { Drawing, pieces } from "drawing";
import { renew } from "session";
import "presses";

const ARROWS = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Enter: [0, 0], " ": [0, 0],
};
const TYPING_PAUSE = 250;
const isText = (el) => el?.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");

// A control takes the server's value only when that cannot spoil an edit, or when
// `data-cleared` has changed.
function sync(el) {
  const ticked = ["checkbox", "radio"].includes(el.type);
  const property = ticked ? "checked" : "value";
  const option = el.options && (el.querySelector("[selected]") ?? el.options[0]);
  const value = ticked ? el.defaultChecked : (el.defaultValue ?? option?.value ?? "");
  const busy = isText(el) && el === document.activeElement;
  const bound = "change" in el.dataset || "input" in el.dataset;
  const drawn = `${value} ${el.dataset.cleared}`;
  const fresh = el.lastDrawn !== drawn && !(busy && "input" in el.dataset);
  if ((fresh || (bound && !busy)) && el[property] !== value) el[property] = value;
  el.lastDrawn = drawn;
}

// Measuring a box that is out of sight would have it laid out for nothing.
const onScreen = new IntersectionObserver((entries) => {
  for (const { target: box, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    onScreen.unobserve(box);
    if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) continue;
    const [outer, inner] = [box, box.child].map((el) => el.getBoundingClientRect());
    const down = box.matches(".scroller, .targets") ? 0 : inner.y - outer.y - outer.height / 2;
    box.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, down);
  }
});

function takeSuggestion(list) {
  const box = list.parentElement.querySelector("input");
  if (list.value) box.value = list.value;
  list.value = "";
  narrowSuggestions(box, "");
}

// If none has the text in it, they are all shown.
function narrowSuggestions(box, text = box.value.toLowerCase()) {
  const options = [...box.closest(".suggesting").querySelector("select").options].slice(1);
  const fitting = new Set(options.filter((it) => it.text.toLowerCase().includes(text)));
  for (const option of options) option.hidden = fitting.size > 0 && !fitting.has(option);
}

function filled(form, submitter) {
  const values = {};
  for (const [name, value] of new FormData(form, submitter)) {
    if (name.endsWith("[]")) (values[name.slice(0, -2)] ??= []).push(value);
    else values[name] = value;
  }
  return values;
}

export default {
  props: { first: Array, session: String },
  emits: ["act", "lost"],
  data: () => ({ shown: null }),
  provide() {
    return { settle: this.settle };
  },
  created() {
    this.drawing = new Drawing();
    this.redraw(...this.first);
  },
  render() {
    const { onClick, onChange, onInput, onSubmit, onPointerdown, onPointermove } = this;
    const listeners = { onClick, onChange, onInput, onSubmit, onPointerdown, onPointermove };
    return h("div", { ...listeners, onCancelCapture: this.onCancel }, pieces(this.shown.elements));
  },
  mounted() {
    document.addEventListener("keydown", this.onKey);
    this.homes = [];
    this.settle();
    // NiceGUI gives the page its id just after this.
    if (this.session) setTimeout(renew, 0, this.session);
  },
  beforeUpdate() {
    const active = document.activeElement;
    if (active === document.body) return void (this.homes = []);
    if (!active.closest("dialog")) this.opener = active;
    this.homes = [active.closest("dialog") && this.opener, active.closest("[data-home]"), this.$el.querySelector(".page")];
  },
  updated() {
    this.count(0);
    this.settle();
    this.reveal();
  },
  methods: {
    // The `changes` lead from one version of the drawing to another.
    redraw(from, version, changes, handled) {
      if (from !== (this.version ?? 0)) return location.reload();
      Object.assign(this, { version, handled });
      this.shown = markRaw({ elements: this.drawing.change(changes) });
    },
    settle() {
      this.$el.querySelectorAll("input:not([type=file]), select, textarea").forEach(sync);
      this.$el.querySelector("dialog:not([open])")?.showModal();
      this.settleFocus();
      this.follow();
    },
    send(handler, value = null, version = this.version) {
      // What is done offline would otherwise be sent later, to a table that has moved on.
      if (window.did_handshake && !window.socket.connected) return;
      this.count(1);
      this.$emit("act", { version, handler: Number(handler), value });
    },
    // While the server owes an answer, the pointer says so.
    count(more) {
      this.sent = (this.sent ?? 0) + more;
      this.$el.toggleAttribute("data-waiting", this.sent > this.handled);
    },
    settleFocus() {
      const wanted = this.$el.querySelector("[data-autofocus]");
      const fresh = wanted && wanted !== this.lastWanted;
      this.lastWanted = wanted;
      if (fresh && !isText(document.activeElement)) wanted.focus({ preventScroll: true });
      else if (document.activeElement === document.body) {
        this.homes.find((el) => el?.isConnected)?.focus({ preventScroll: true });
      }
    },
    // A box with `data-follow` scrolls, when that changes, to its child with that key.
    follow() {
      for (const box of this.$el.querySelectorAll("[data-follow]")) {
        if (box.followed === box.dataset.follow) continue;
        box.followed = box.dataset.follow;
        const child = box.querySelector(`[data-key="${CSS.escape(box.followed)}"]`);
        onScreen.unobserve(box);
        box.child = child;
        if (child) onScreen.observe(box);
      }
    },
    // What has `data-reveal` is brought on screen when that changes: on a phone, what a tap on
    // the map has opened is below the fold.
    reveal() {
      for (const el of this.$el.querySelectorAll("[data-reveal]")) {
        if (el.revealed !== el.dataset.reveal) el.scrollIntoView({ block: "nearest" });
        el.revealed = el.dataset.reveal;
      }
    },
    onClick(event) {
      if (event.target.closest("[data-theme-switch]")) return switchTheme();
      // On a phone the actions end at the fold, so what unfolds there would go unseen.
      const folded = event.target.closest(".actions details:not([open]) > summary")?.parentElement;
      if (folded) requestAnimationFrame(() => folded.scrollIntoView({ block: "nearest" }));
      const el = event.target.closest("[data-click], [data-value], [data-point]:not([data-drag])");
      if (!el) return;
      if (el.dataset.click) this.send(el.dataset.click);
      else if (el.dataset.point) this.point(el, event);
      else this.send(el.closest("[data-pick]").dataset.pick, el.dataset.value);
    },
    point(svg, { clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
      const square = [x, y].map((it) => Math.floor(it / svg.dataset.drag)).join();
      if (!svg.dataset.drag) return this.send(svg.dataset.point, [x, y]);
      if (square !== this.last?.square) this.send(svg.dataset.point, [x, y, ...(this.last?.point ?? [])]);
      this.last = { square, point: [x, y] };
    },
    onPointerdown(event) {
      this.last = null;
      this.onPointermove(event);
    },
    onPointermove(event) {
      const svg = event.buttons === 1 && event.target.closest("[data-drag]");
      if (svg) this.point(svg, event);
      else this.last = null;
    },
    async onChange({ target }) {
      const { change, upload } = target.dataset;
      if ("suggests" in target.dataset) return takeSuggestion(target);
      if (change) this.send(change, target.type === "checkbox" ? target.checked : target.value);
      this.typing?.();
      if (upload && target.files.length) {
        const [file] = target.files;
        const query = new URLSearchParams({ version: this.version, handler: upload });
        this.count(1);
        const reply = await fetch(`/upload/${window.clientId}?${query}`, { method: "POST", body: file }).catch(() => null);
        target.value = "";
        if (reply?.ok) return;
        this.$emit("lost", { version: this.version, handler: Number(upload) });
      }
    },
    onInput({ target }) {
      if (target.matches(".suggesting input")) narrowSuggestions(target);
      if (!target.dataset.input) return;
      const [handler, version] = [target.dataset.input, this.version];
      clearTimeout(this.timer);
      this.typing = () => {
        clearTimeout(this.timer);
        this.typing = null;
        this.send(handler, target.value, version);
      };
      this.timer = setTimeout(this.typing, TYPING_PAUSE);
    },
    onSubmit(event) {
      if (!event.target.dataset.submit) return;
      event.preventDefault();
      this.send(event.target.dataset.submit, filled(event.target, event.submitter));
    },
    onCancel(event) {
      if (event.target.localName !== "dialog") return;
      event.preventDefault();
      event.target.querySelector("[data-close]").click();
    },
    onKey(event) {
      const steer = event.target.dataset?.steer;
      if (steer && event.key in ARROWS) {
        event.preventDefault();
        return this.send(steer, ARROWS[event.key]);
      }
      // In a box that has text, Ctrl-Z is the box's own.
      if (!(event.ctrlKey || event.metaKey) || (isText(event.target) && event.target.value)) return;
      const keys = `Control+${event.shiftKey ? "Shift+" : ""}${event.key.toUpperCase()}`;
      const button = this.$el.querySelector(`[aria-keyshortcuts~="${CSS.escape(keys)}"]`);
      if (button && !this.$el.querySelector("dialog")) {
        event.preventDefault();
        button.click();
      }
    },
  },
};

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = dark ? "light" : "dark";
}
