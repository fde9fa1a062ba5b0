// Drops the second half of a double click, a double tap or a doubled Enter, before anything sees it.
// It goes by place and time: by then the first half may have put another control, or another page,
// under the pointer, and browsers do not count every such pair as a double click.
const DOUBLE = 500; // ms; the usual setting of Windows and macOS
const LONGEST_WAIT = 10_000; // ms for which a slow answer keeps the same spot from being pressed again
const DRIFT = { mouse: 6, touch: 32, pen: 16 }; // px between the two halves
const CONTROLS = "button, a[href], summary, [data-click], [data-value], [data-point]";
const BOXES = ["checkbox", "radio", "file"];
// These are meant to be pressed over and over.
const REPEATING = "[data-repeats], [data-point], .stepper > button";
const STORED = "last press";

let last = recalled(); // { time, control } with { x, y } for a pointer, or { key: true }
let down = null; // the pointer that is down, and whether it is being dropped
let droppedKey = null;
let labelled = null; // the box that a label is about to pass its click on to

function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return null;
  }
}

function remember(press) {
  last = press;
  try {
    sessionStorage.setItem(STORED, JSON.stringify(press && { ...press, control: undefined }));
  } catch {
    // A browser may refuse storage. Only presses on either side of a navigation need it.
  }
}

const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

function controlAt(el) {
  const box = el?.closest?.("label")?.control ?? el;
  return BOXES.includes(box?.type) ? box : (el?.closest?.(CONTROLS) ?? null);
}

function followsClosely(event, control) {
  if (!last || (control && control === last.control && control.matches(REPEATING))) return false;
  const unanswered = last.control && document.querySelector("[data-waiting], [data-leaving]");
  return Math.abs(timeOf(event) - last.time) < (unanswered ? LONGEST_WAIT : DOUBLE);
}

function isSecondClick(event) {
  const control = controlAt(event.target);
  if (!followsClosely(event, control) || last.key) return false;
  const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  if (distance > (DRIFT[event.pointerType] ?? DRIFT.mouse)) return false;
  // While the first control stays where it was, a press on its neighbour is meant.
  return control === last.control || controlAt(document.elementFromPoint(last.x, last.y)) !== last.control;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const listeners = {
  pointerdown(event) {
    down = { dropped: isSecondClick(event) };
    if (down.dropped) event.stopImmediatePropagation();
  },
  pointermove(event) {
    if (event.buttons && down?.dropped) event.stopImmediatePropagation();
  },
  // It would move the focus, or select text.
  mousedown(event) {
    if (down?.dropped) drop(event);
  },
  click(event) {
    const passedOn = event.target === labelled;
    labelled = null;
    // With no `detail` it comes from a key, which has been judged already.
    if (passedOn || !event.detail) return;
    const dropped = down ? down.dropped : isSecondClick(event);
    const [control, time] = [controlAt(event.target), timeOf(event)];
    down = null;
    if (dropped) {
      remember(last && { ...last, time });
      return drop(event);
    }
    remember(control && { time, control, x: event.clientX, y: event.clientY });
    if (control !== event.target && BOXES.includes(control?.type)) labelled = control;
  },
  keydown(event) {
    const { key, target } = event;
    const control = controlAt(target) ?? target;
    const presses = key === "Enter" ? !target.matches("textarea") : key === " " && controlAt(target);
    if (!presses) return void (last && !event.repeat && remember(null));
    // Space presses a button once, as it is let go, however long it is held.
    if (key === " " && event.repeat && !target.matches("[data-steer]")) return;
    // Held on the map, Enter would pick a square and go there.
    const held = event.repeat && !(control === last?.control && control.matches(`button:is(${REPEATING})`));
    droppedKey = held || (last?.key && followsClosely(event, control)) ? key : null;
    remember({ time: timeOf(event), key: true, control: droppedKey ? last?.control : control });
    if (droppedKey) drop(event);
  },
  keyup(event) {
    if (event.key === " " && droppedKey === " ") drop(event);
  },
  // Whoever has typed or chosen something since is not in the middle of a double click.
  input({ target }) {
    if (last && !["checkbox", "radio"].includes(target.type)) remember(null);
  },
};

for (const [type, listener] of Object.entries(listeners)) {
  addEventListener(type, (event) => (event.isTrusted || type === "input") && listener(event), true);
}
