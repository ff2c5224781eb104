"use strict";

/** A canvas that is moved by dragging, and zoomed by the wheel or a pinch. Its points have y downwards. */
class Surface {
  constructor(canvas, [minScale, maxScale]) {
    Object.assign(this, { canvas, minScale, maxScale, centre: [0, 0], scale: 1 });
    const pointers = new Map();
    let travelled = 0;
    const place = (event) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    };
    canvas.onpointerdown = (event) => {
      if (event.button) return;
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, place(event));
      travelled = pointers.size > 1 ? Infinity : 0;
      this.pressed(this.toPoint(place(event)), event, pointers.size);
    };
    canvas.onpointermove = (event) => {
      const from = pointers.get(event.pointerId), to = place(event);
      if (!from) return;
      const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
      pointers.set(event.pointerId, to);
      travelled += Surface.distance(from, to);
      if (other) this.zoom(Surface.distance(to, other) / Math.max(1, Surface.distance(from, other)), other);
      else this.dragged(from, to);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (pointers.delete(event.pointerId)) this.released(place(event), travelled < 6 && event.type === "pointerup");
    };
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), place(event));
    }, { passive: false });
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  static distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

  get size() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  toScreen(point) {
    return point.map((value, axis) => this.shownSize[axis] / 2 + (value - this.centre[axis]) * this.scale);
  }

  toPoint(screen) {
    return screen.map((pixels, axis) => this.centre[axis] + (pixels - this.shownSize[axis] / 2) / this.scale);
  }

  look({ centre, scale }) {
    Object.assign(this, { centre, scale: Math.min(this.maxScale, Math.max(this.minScale, scale)) });
    this.draw();
  }

  /** What is at `fixed` on the screen stays there. */
  zoom(factor, fixed = this.size.map((pixels) => pixels / 2)) {
    const scale = Math.min(this.maxScale, Math.max(this.minScale, this.scale * factor));
    const centre = this.toPoint(fixed).map((value, axis) => value + (this.centre[axis] - value) * this.scale / scale);
    this.look({ centre, scale });
  }

  pressed() {}

  dragged(from, to) {
    this.look({ centre: this.centre.map((value, axis) => value - (to[axis] - from[axis]) / this.scale), scale: this.scale });
  }

  draw() {
    this.shownSize = this.size; // asking the canvas for each point would lay the page out each time
    if (!this.shownSize[0]) return;
    [this.canvas.width, this.canvas.height] = this.shownSize.map((pixels) => Math.round(pixels * devicePixelRatio));
    const pen = this.canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "12px system-ui, sans-serif";
    this.paint(pen, ...this.shownSize);
  }
}
